"""What `x.flags` tells of an array's memory."""

from __future__ import annotations

from . import _core
from ._layout import is_column_major, is_row_major
from ._typing import Array

_SHOWN = ("C_CONTIGUOUS", "F_CONTIGUOUS", "OWNDATA", "WRITEABLE", "ALIGNED", "WRITEBACKIFCOPY")
_SHORT = {name[0]: name for name in _SHOWN[:-1]} | {
    "X": "WRITEBACKIFCOPY",
    "B": "BEHAVED",
    "CA": "CARRAY",
    "FA": "FARRAY",
}


def set_writable(x: Array, is_writable: bool) -> None:
    """Views that were made before stay as they are."""
    if is_writable == x.writable:
        return
    if not is_writable:
        locked = _core.read_only_view(x, None)
        _core.exchange(x, locked)
        x._unlocked = locked
    elif x._unlocked is None:
        raise ValueError("the array was made read-only, and cannot become writable; copy it")
    else:
        _core.exchange(x, _core.as_strided(x._unlocked, x.shape, x._strides, 0, None))
        x._unlocked = None


class Flags:
    """NumPy's flags, as attributes or by their names in capitals. Only `writeable` can be set."""

    __slots__ = ("_array",)
    aligned = True
    writebackifcopy = False

    def __init__(self, x: Array) -> None:
        self._array = x

    c_contiguous = contiguous = property(lambda self: is_row_major(self._array))
    f_contiguous = fortran = property(lambda self: is_column_major(self._array))
    owndata = property(lambda self: self._array.base is None)
    writeable = property(
        lambda self: self._array.writable,
        lambda self, value: set_writable(self._array, bool(value)),
    )
    behaved = property(lambda self: self.writeable)
    fnc = property(lambda self: self.f_contiguous and not self.c_contiguous)
    forc = property(lambda self: self.f_contiguous or self.c_contiguous)
    carray = property(lambda self: self.writeable and self.c_contiguous)
    farray = property(lambda self: self.writeable and self.fnc)

    def __getitem__(self, name: str) -> bool:
        attribute = _SHORT.get(name, name).lower()
        if not name.isupper() or attribute.startswith("_") or not hasattr(self, attribute):
            raise KeyError(f"there is no flag {name!r}")
        return bool(getattr(self, attribute))

    def __setitem__(self, name: str, value: bool) -> None:
        if name not in ("W", "WRITEABLE"):
            raise KeyError(f"{name!r} is no flag that can be set")
        self.writeable = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Flags) and all(self[name] == other[name] for name in _SHOWN)

    def __repr__(self) -> str:
        return "".join(f"  {name} : {self[name]}\n" for name in _SHOWN)
