/* The matrix to analyse, on the current device. The caller releases it. */
#pragma once

#include <rill/rill.h>

/* Ends the program, with the reason, unless the file holds a matrix of finite real numbers. */
rill_array read_matrix(const char* path);
/* Noisy columns that follow a wave of 50 rows ever more closely, after a constant one. */
rill_array make_matrix(void);
