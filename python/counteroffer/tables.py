"""Sessions as tidy data frames. `docs/codebook.md` describes their columns."""

import io
import os
from collections.abc import Iterable, Iterator, Mapping

import pandas as pd

from . import _native, _plan
from ._plan import Path


class Tables(Mapping[str, pd.DataFrame]):
    """The tables of `counteroffer export`, by name or as attributes.

    There are always `sessions`, `games`, `actions`, `answers` and `participants`. Games on a host add `typed`, and
    agents' notes add `notes`.
    """

    def __init__(self, tables: Iterable[tuple[str, bytes, list[tuple[str, str]]]]) -> None:
        # Each column's type is given, so an id such as 00123 or an answer such as NA stays text.
        self._frames = {
            name: pd.read_csv(io.BytesIO(csv), dtype=dict(types), keep_default_na=False, na_values=[""])
            for name, csv, types in tables
        }

    def __getitem__(self, name: str) -> pd.DataFrame:
        return self._frames[name]

    def __getattr__(self, name: str) -> pd.DataFrame:
        if name.startswith("_") or name not in self._frames:
            raise AttributeError(f"there is no table {name!r}")
        return self._frames[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._frames)

    def __len__(self) -> int:
        return len(self._frames)

    def __repr__(self) -> str:
        return f"<Tables with rows: {', '.join(f'{name} {len(frame)}' for name, frame in self.items())}>"


def read(
    path: Path | Iterable[Path],
    *,
    exclude: Iterable[str] = (),
    include: Iterable[str] = (),
    pseudonyms: bool = False,
    study: str | None = None,
) -> Tables:
    """Reads session files, ZIPs, exports of JATOS or Qualtrics, or folders of them, as `counteroffer export` does.

    The options are those of that command. An excluded session keeps its rows, with `excluded` true. A file that cannot
    be read gives a warning.
    """
    paths = [path] if isinstance(path, str | os.PathLike) else list(path)
    switches = [(flag, False) for flag in _flags(include)] + [(flag, True) for flag in _flags(exclude)]
    tables, warnings = _native.read(paths, switches, pseudonyms, study)
    _plan.warn(warnings)
    return Tables(tables)


def _flags(flags: Iterable[str]) -> Iterable[str]:
    return flags.split(",") if isinstance(flags, str) else flags
