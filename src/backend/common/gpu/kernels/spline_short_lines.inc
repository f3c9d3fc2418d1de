// An item filters a whole line.
RILL_KERNEL(GROUP)(RILL_GLOBAL const void* input, RILL_GLOBAL Real* result, const SplineLines p) {
  const i64 line = (i64)rill_group() * GROUP + rill_item();
  if (line >= p.lines) return;
  const i64 start = line_start(line, &p);
  for (i64 k = 0, at = start; k < p.length; ++k, at += p.inner) {
    result[p.result_at + at] = real_at(input, p.input_at + at, p.is_input_single != 0);
  }
  filter_lines(result + p.result_at + start, 1, 0, &p);
}
