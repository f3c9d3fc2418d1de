"""The public names of the package, by topic."""

import ast
import inspect
from typing import Any

import rill

TOPICS = {
    "Arrays": "_array _scalar _conversion _to_host _files _pickling _sharing",
    "Types": "_dtypes _info _errors",
    "Making": "_creation _patterns",
    "Rearranging": "_manipulation _stacking",
    "Elementwise": "_elementwise _formulas _comparing",
    "Reductions and scans": "_statistics _moments _quantiles _skipping_nan",
    "Indexing, searching and sorting": "_indexing _positions _searching _sorting",
    "Arithmetic and products": "_arithmetic _einsum",
    "Sampled functions": "_calculus _convolution",
    "Devices and memory": "_devices _allocators _host_buffer",
    "Streams, tasks and graphs": "_streams _tasks _tracing",
}
MODULES = (rill.linalg, rill.fft, rill.random, rill.signal, rill.ndimage)


def imported_names() -> dict[str, str]:
    """The private module that each name comes from."""
    homes = dict.fromkeys(rill._elementwise.__all__, "_elementwise")
    for node in ast.parse(inspect.getsource(rill)).body:
        if isinstance(node, ast.ImportFrom) and node.level == 1 and node.module:
            homes |= {alias.name: node.module for alias in node.names if alias.name != "*"}
    return homes


def by_topic() -> dict[str, dict[str, Any]]:
    titles = {module: title for title, modules in TOPICS.items() for module in modules.split()}
    topics: dict[str, dict[str, Any]] = {title: {} for title in TOPICS}
    for name, module in sorted(imported_names().items()):
        topics.setdefault(titles.get(module, "Others"), {})[name] = getattr(rill, name)
    for module in MODULES:
        topics[module.__name__] = {name: getattr(module, name) for name in sorted(module.__all__)}
    return topics
