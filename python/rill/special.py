"""Special functions, as in `scipy.special`, whose own ufuncs of these names run them too.

All are elementwise and fuse, but for `logsumexp`, `softmax` and `log_softmax`. Most compute in
double precision whatever the result's type, and so need a device that has it.
"""

from . import _generated_special, _names
from ._generated_special import *

psi = digamma

__all__ = [*_generated_special.__all__, "psi"]
for _name in __all__:
    globals()[_name].__module__ = __name__
_names.publish(__name__)
