"""Prices three call options by Monte Carlo, and checks the plain one against Black and Scholes.

python examples/option_pricing.py [--paths N] [--steps N] [--seed N]
"""

import argparse
import math
from statistics import NormalDist

import rill

SPOT, STRIKE, BARRIER = 100.0, 105.0, 130.0
RATE, VOLATILITY, YEARS = 0.03, 0.2, 1.0


def black_scholes() -> float:
    spread = VOLATILITY * math.sqrt(YEARS)
    middle = (math.log(SPOT / STRIKE) + RATE * YEARS) / spread
    below = NormalDist().cdf
    paid = STRIKE * math.exp(-RATE * YEARS) * below(middle - spread / 2)
    return SPOT * below(middle + spread / 2) - paid


def price_paths(shocks: rill.Array) -> rill.Array:
    """Geometric Brownian motion, from a row of standard normal values for each path."""
    step = YEARS / shocks.shape[1]
    returns = (RATE - VOLATILITY**2 / 2) * step + VOLATILITY * math.sqrt(step) * shocks
    return SPOT * rill.exp(returns.cumsum(axis=1))


def estimates(shocks: rill.Array) -> dict[str, tuple[float, float]]:
    """Each option's price, and the standard error of that."""
    prices = price_paths(shocks)
    plain = rill.maximum(prices[:, -1] - STRIKE, 0)
    payoffs = {
        "European": plain,
        "Asian": rill.maximum(prices.mean(axis=1) - STRIKE, 0),
        "up-and-out": rill.where(prices.max(axis=1) < BARRIER, plain, 0),
    }
    discount = math.exp(-RATE * YEARS)
    return {
        name: (discount * float(x.mean()), discount * float(x.std(ddof=1)) / math.sqrt(len(x)))
        for name, x in payoffs.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--paths", type=int, default=500_000)
    parser.add_argument("--steps", type=int, default=52)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if given.paths < 2 or given.steps < 1 or not 0 <= given.seed < 2**64:
        parser.error("--paths must be 2 or more, --steps positive, and --seed from 0 to 2**64 - 1")

    shocks = rill.random.default_rng(given.seed).standard_normal((given.paths, given.steps))
    print(f"{given.paths} paths of {given.steps} steps on {shocks.device}")
    for name, (price, error) in estimates(shocks).items():
        print(f"{name:<14}{price:.4f} +- {error:.4f}")
    print(f"{'Black-Scholes':<14}{black_scholes():.4f}")


if __name__ == "__main__":
    main()
