"""Random numbers, under NumPy's names.

A `Generator` draws on the device, with Philox4x32-10, and its draws fuse into what uses them. One
seed gives the same uniform values, integers and permutations on every backend. They are not the
values that NumPy's generators give.

The functions of this module are the methods of one `RandomState`. Those that say so give NumPy's
own numbers, which are drawn on the host and copied. The others draw on the device.

A draw on the device also takes `device=`. With no `size`, it has the shape of `out` or of its
parameters, and with no `dtype`, uniform values have the type of `out`. One value is a Python number
where it is in NumPy, and the host waits for it; `size=()` leaves it on the device.
"""

from numpy.random import MT19937, PCG64, PCG64DXSM, SFC64, BitGenerator, Philox, SeedSequence

from . import _names
from ._generator import Generator, default_rng
from ._random_state import RandomState

_state = RandomState()

beta = _state.beta
binomial = _state.binomial
bytes = _state.bytes
chisquare = _state.chisquare
choice = _state.choice
dirichlet = _state.dirichlet
exponential = _state.exponential
f = _state.f
gamma = _state.gamma
geometric = _state.geometric
get_state = _state.get_state
gumbel = _state.gumbel
hypergeometric = _state.hypergeometric
laplace = _state.laplace
logistic = _state.logistic
lognormal = _state.lognormal
logseries = _state.logseries
multinomial = _state.multinomial
multivariate_normal = _state.multivariate_normal
negative_binomial = _state.negative_binomial
noncentral_chisquare = _state.noncentral_chisquare
noncentral_f = _state.noncentral_f
normal = _state.normal
pareto = _state.pareto
permutation = _state.permutation
poisson = _state.poisson
power = _state.power
rand = _state.rand
randint = _state.randint
randn = _state.randn
random = _state.random
random_integers = _state.random_integers
random_sample = _state.random_sample
rayleigh = _state.rayleigh
seed = _state.seed
set_state = _state.set_state
shuffle = _state.shuffle
standard_cauchy = _state.standard_cauchy
standard_exponential = _state.standard_exponential
standard_gamma = _state.standard_gamma
standard_normal = _state.standard_normal
standard_t = _state.standard_t
triangular = _state.triangular
uniform = _state.uniform
vonmises = _state.vonmises
wald = _state.wald
weibull = _state.weibull
zipf = _state.zipf
ranf = sample = random_sample

_names.publish(__name__)
