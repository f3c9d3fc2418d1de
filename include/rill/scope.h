/* Generated from spec/ by tools/generate. Do not edit. */
/* Releasing many arrays at once. While a thread has a scope open, each array handle that the
 * thread gets belongs to its latest scope, which releases those that are left when it is
 * released itself. Other kinds of handle belong to no scope. */
#ifndef RILL_SCOPE_H
#define RILL_SCOPE_H

#include <rill/types.h>

/* An open scope. Its last handle ends it as it is released. */
typedef rill_handle rill_scope;

/* Opens a scope on this thread, inside any that is open.
 *
 * scope: Receives the scope. */
RILL_API rill_status rill_scope_begin(rill_scope* scope);

/* Another handle to an array, which outlives a scope. It belongs to the scope around that one,
 * or else to the caller.
 *
 * result: Receives the new handle.
 * scope: The scope to outlive.
 * x: The array. */
RILL_API rill_status rill_scope_keep(rill_array* result, rill_scope scope, rill_array x);

#endif
