#!/usr/bin/python3
"""Times mark1 beside NumPy, scikit-learn and mlpack, on the same work and one thread each.

The work is MNIST's training digits cut to 20x20, odd against even, 512 A-units, 10 passes, --plain.
"""

import argparse
import json
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")

import numpy as np  # noqa: E402
from numpy.typing import NDArray  # noqa: E402
from sklearn.linear_model import Perceptron  # type: ignore  # noqa: E402

HERE = Path(__file__).resolve().parent
UNITS = 512
PASSES = 10
ROUNDS = 9
IMAGES = "train-images-idx3-ubyte"
LABELS = "train-labels-idx1-ubyte"
TARGETS = [
    ("Learning", "mlpack", "learn", 6),
    ("Learning", "scikit-learn", "learn", 20),
    ("A-units", "NumPy", "associate", 20),
    ("Whole process", "NumPy and scikit-learn", "process", 5),
]

Floats = NDArray[np.float32]


def write_cards(mnist: Path, folder: Path) -> tuple[Floats, NDArray[np.uint8]]:
    """Returns the lit cells and the labels of the cards that it writes for mark1."""
    pixels = np.fromfile(mnist / IMAGES, np.uint8, offset=16).reshape(-1, 28, 28)[:, 4:24, 4:24]
    labels = np.fromfile(mnist / LABELS, np.uint8, offset=8) & np.uint8(1)
    (folder / IMAGES).write_bytes(struct.pack(">4i", 2051, len(labels), 20, 20) + pixels.tobytes())
    (folder / LABELS).write_bytes(struct.pack(">2i", 2049, len(labels)) + labels.tobytes())
    return (pixels.reshape(-1, 400) > 127).astype(np.float32), labels


def train(mark1: Path, folder: Path, *more: str) -> dict[str, float]:
    command = [str(mark1), "train", str(folder / IMAGES), "--plain", "--epochs", str(PASSES)]
    start = time.perf_counter()
    printed = subprocess.check_output([*command, "--threads", "1", "--json", *more])
    return {"process": time.perf_counter() - start, **json.loads(printed)["seconds"]}


def wire_matrix(units: list[dict[str, Any]]) -> Floats:
    wires = np.zeros((400, len(units)), np.float32)
    for column, unit in enumerate(units):
        wires[unit["excitatory"], column] = 1
        wires[unit["inhibitory"], column] = -1
    return wires


def build_mlpack_peer(prefix: Path, folder: Path) -> list[str]:
    program = str(folder / "mlpack_peer")
    print("Compiling the mlpack peer...", file=sys.stderr)
    subprocess.run(
        ["g++", "-std=c++20", "-O3", "-mavx2", "-mfma", "-DNDEBUG", "-DARMA_DONT_USE_WRAPPER",
         "-idirafter", str(prefix / "include"), str(HERE / "mlpack_peer.cpp"), "-o", program,
         str(prefix / "lib" / "libopenblas.so"), f"-Wl,-rpath,{prefix / 'lib'}"],
        check=True)
    return [program, str(folder / "states"), str(folder / "labels"), str(UNITS), str(PASSES)]


def measure(mark1: Path, mnist: Path, mlpack: Path, folder: Path) -> dict[str, list[float]]:
    cells, labels = write_cards(mnist, folder)
    train(mark1, folder, "--save", str(folder / "machine.json"))
    units = json.loads((folder / "machine.json").read_text())["a_units"]
    wires = wire_matrix(units)
    thresholds = np.array([unit["threshold"] for unit in units], np.float32)
    (cells @ wires >= thresholds).astype(np.float32).tofile(folder / "states")
    labels.astype(np.uint64).tofile(folder / "labels")
    mlpack_peer = build_mlpack_peer(mlpack, folder)

    # They take turns, so that a busy spell slows all alike.
    seconds: dict[str, list[float]] = defaultdict(list)
    for _ in range(ROUNDS):
        for stage, taken in train(mark1, folder).items():
            seconds[stage].append(taken)
        seconds["mlpack"].append(float(subprocess.check_output(mlpack_peer)))
        start = time.perf_counter()
        firing = cells @ wires >= thresholds
        seconds["NumPy"].append(time.perf_counter() - start)
        # Converting to the type that scikit-learn works in is not counted against it.
        states = firing.astype(np.float64)
        peer = Perceptron(max_iter=PASSES, tol=None, shuffle=False, fit_intercept=False)
        start = time.perf_counter()
        peer.fit(states, labels)
        seconds["scikit-learn"].append(time.perf_counter() - start)
        seconds["NumPy and scikit-learn"].append(seconds["NumPy"][-1] + seconds["scikit-learn"][-1])
        if list(peer.coef_[0]) != [unit["dial"] for unit in units]:
            sys.exit("The dials differ from scikit-learn's weights, so this is not the same work.")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mnist", type=Path, help=f"the folder that holds {IMAGES}")
    parser.add_argument("mlpack", type=Path, help="a prefix with mlpack, Armadillo and OpenBLAS")
    parser.add_argument("--mark1", type=Path, default=HERE.parent.parent / "build" / "mark1")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        seconds = measure(given.mark1, given.mnist, given.mlpack.resolve(), Path(folder))
    print(f"Medians of {ROUNDS} rounds. The dials equal scikit-learn's weights.")
    for work, peer, stage, target in TARGETS:
        ours, theirs = (1000 * statistics.median(seconds[name]) for name in (stage, peer))
        worst = min(other / own for own, other in zip(seconds[stage], seconds[peer]))
        print(f"{work:14}{ours:6.1f} ms; {peer:23}{theirs:7.1f} ms:"
              f"{theirs / ours:6.1f} times as fast (target {target}); "
              f"in the worst round {worst:.1f}")


if __name__ == "__main__":
    main()
