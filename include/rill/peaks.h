/* Generated from spec/ by tools/generate. Do not edit. */
/* The peaks of a real vector and their measures, as in scipy.signal. Values are compared as
 * float64, and positions are int64. Each function waits for the device. */
#ifndef RILL_PEAKS_H
#define RILL_PEAKS_H

#include <rill/types.h>

/* The samples, and the runs of equal ones, that are above both of their neighbours.
 *
 * peaks: The middle of each, rounded down.
 * left_edges: Its first position.
 * right_edges: Its last position.
 * x: The signal.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_find_peaks(rill_array* peaks, rill_array* left_edges,
    rill_array* right_edges, rill_array x, const rill_options* options);

/* Which peaks stay, as bools, if each in turn from the highest removes the others near it. Among
 * equal peaks, the later one has its turn first.
 *
 * x: The signal.
 * peaks: A vector with the positions of the peaks, which ascend.
 * distance: How far from a peak another must be to stay.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_spaced_peaks(rill_array* result, rill_array x, rill_array peaks,
    int64_t distance, const rill_options* options);

/* How far each peak rises above the higher of its bases. A base is the lowest sample before the
 * signal passes the peak.
 *
 * prominences: The rises.
 * left_bases: The position of each left base.
 * right_bases: That of each right base.
 * x: The signal.
 * peaks: A vector with the positions of the peaks.
 * window_length: The samples about a peak in which its bases lie. By default they may lie
 *     anywhere.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_peak_prominences(rill_array* prominences, rill_array* left_bases,
    rill_array* right_bases, rill_array x, rill_array peaks, int64_t window_length,
    const rill_options* options);

/* How wide each peak is at some depth, between its bases.
 *
 * widths: The widths, in samples.
 * heights: The heights at which they are measured.
 * left_places: Where the line through the samples crosses that height on the left.
 * right_places: Where it does on the right.
 * x: The signal.
 * peaks: A vector with the positions of the peaks.
 * prominences: Those of `peak_prominences`.
 * left_bases: Its left bases.
 * right_bases: Its right bases.
 * depth: How far below a peak to measure, as a share of its prominence.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_peak_widths(rill_array* widths, rill_array* heights,
    rill_array* left_places, rill_array* right_places, rill_array x, rill_array peaks,
    rill_array prominences, rill_array left_bases, rill_array right_bases, double depth,
    const rill_options* options);

#endif
