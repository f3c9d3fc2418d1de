"""Generated from spec/ by tools/generate. Do not edit."""

METRIC = {"euclidean": 0, "sqeuclidean": 1, "cityblock": 2, "chebyshev": 3, "minkowski": 4,
    "cosine": 5, "correlation": 6, "hamming": 7, "canberra": 8, "braycurtis": 9,
    "jensenshannon": 10, "seuclidean": 11, "mahalanobis": 12, "dice": 13, "jaccard": 14,
    "rogerstanimoto": 15, "russellrao": 16, "sokalsneath": 17, "yule": 18}
GRID_METRIC = {"euclidean": 0, "taxicab": 1, "chessboard": 2}
FFT_NORM = {"backward": 0, "ortho": 1, "forward": 2}
CONVOLUTION_METHOD = {"auto": 0, "direct": 1, "fft": 2}
OVERLAP = {"full": 0, "same": 1, "valid": 2}
BORDER = {"reflect": 0, "constant": 1, "nearest": 2, "mirror": 3, "wrap": 4}
INDEX_MODE = {"raise": 0, "wrap": 1, "clip": 2}
INDEX_ITEM_KIND = {"integer": 0, "slice": 1, "new_axis": 2, "ellipsis": 3, "array": 4}
SPLINE_END = {"not_a_knot": 0, "slope": 1, "curvature": 2, "periodic": 3}
EXTRAPOLATION = {"undefined": 0, "continued": 1, "periodic": 2}
GRID_METHOD = {"nearest": 0, "linear": 1, "cubic": 2, "quintic": 3, "pchip": 4}
KERNEL_ROLE = {"input": 1, "output": 2, "update": 3, "scalar": 4}
KERNEL_FLAGS = {"strided": 1}
BIT_ORDER = {"big": 0, "little": 1}
GRID_INDEXING = {"xy": 0, "ij": 1}
PAD_MODE = {"constant": 0, "edge": 1, "reflect": 2, "symmetric": 3, "wrap": 4}
PAD_STATISTIC = {"maximum": 0, "minimum": 1, "mean": 2, "median": 3}
MATRIX_NORM_ORDER = {"frobenius": 0, "max_column_sum": 1, "min_column_sum": 2, "max_row_sum": 3,
    "min_row_sum": 4, "max_singular": 5, "min_singular": 6, "nuclear": 7}
COMBINER = {"sum": 1, "prod": 2, "min": 3, "max": 4}
SIDE = {"left": 0, "right": 1}
BIN_RULE = {"automatic": 0, "fd": 1, "doane": 2, "scott": 3, "stone": 4, "rice": 5, "sturges": 6,
    "sqrt": 7}
ASSUMPTIONS = {"sorted": 1, "unique": 2, "equal_nan": 4}
SYSTEM = {"plain": 0, "transposed": 1, "adjoint": 2}
SPARSE_DUPLICATES = {"sum": 0, "keep": 1, "last": 2}
SOLVER = {"cg": 0, "bicgstab": 1, "gmres": 2, "minres": 3}
SOLVER_FLAGS = {"monitor_residual": 1, "count_inner": 2, "check_symmetry": 4}
SPECTRUM_PART = {"largest_magnitude": 0, "smallest_magnitude": 1, "largest": 2, "smallest": 3,
    "both_ends": 4}
TAPER = {"general_cosine": 0, "boxcar": 1, "hann": 2, "hamming": 3, "general_hamming": 4,
    "blackman": 5, "blackmanharris": 6, "nuttall": 7, "flattop": 8, "bartlett": 9, "triang": 10,
    "barthann": 11, "bohman": 12, "parzen": 13, "cosine": 14, "lanczos": 15, "tukey": 16,
    "kaiser": 17, "kaiser_bessel_derived": 18, "gaussian": 19, "general_gaussian": 20,
    "exponential": 21, "chebwin": 22, "taylor": 23}
SPECTRUM_SCALING = {"density": 0, "spectrum": 1}
SEGMENT_AVERAGE = {"mean": 0, "median": 1}
QUANTILE_METHOD = {"linear": 0, "midpoint": 1, "averaged_inverted_cdf": 2,
    "interpolated_inverted_cdf": 3, "hazen": 4, "weibull": 5, "median_unbiased": 6,
    "normal_unbiased": 7, "lower": 8, "higher": 9, "nearest": 10, "inverted_cdf": 11,
    "closest_observation": 12}
TASK_ACCESS = {"read": 1, "write": 2, "update": 3}
TASK_FLAGS = {"host": 1}
EXTENSION = {"constant": 0, "edge": 1, "reflect": 2, "symmetric": 3, "wrap": 4, "antisymmetric": 5,
    "antireflect": 6, "smooth": 7, "line": 8}
TREND = {"absent": 0, "constant": 1, "linear": 2}
STATUS = {"ok": 0, "error_argument": 1, "error_type": 2, "error_shape": 3, "error_axis": 4,
    "error_index": 5, "error_overflow": 6, "error_handle": 7, "error_device_mismatch": 8,
    "error_out_of_memory": 9, "error_unavailable": 10, "error_unsupported": 11, "error_backend": 12,
    "error_io": 13, "error_format": 14, "error_internal": 15, "error_callback": 16,
    "error_capture": 17, "error_interrupted": 18, "error_linalg": 19}
DTYPE = {"dtype_default": 0, "bool": 1, "int8": 2, "int16": 3, "int32": 4, "int64": 5, "uint8": 6,
    "uint16": 7, "uint32": 8, "uint64": 9, "float16": 10, "bfloat16": 11, "float32": 12,
    "float64": 13, "complex64": 14, "complex128": 15}
ERROR_KIND = {"none": 0, "index_out_of_range": 1, "axis_out_of_range": 2, "negative_exponent": 3,
    "allocation_refused": 4, "capacity_too_small": 5, "end_of_file": 6, "truncated": 7,
    "not_factorisable": 8, "not_finite": 9, "singular": 10, "not_positive_definite": 11,
    "not_converged": 12, "task_failed": 13}
COPY_MODE = {"if_needed": 0, "always": 1, "never": 2}
RAVEL_ORDER = {"C": 0, "F": 1, "A": 2, "K": 3}
