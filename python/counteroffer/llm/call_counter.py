"""Counts a day's calls in a file, because `counteroffer connect` starts a process for each series."""

import sqlite3
from contextlib import closing

from .._plan import Path

SECONDS_FOR_THE_LOCK = 1.0


def take_call(path: Path, most: int) -> bool:
    """Counts one more call, unless today has had `most` of them. A day ends at midnight UTC."""
    with closing(sqlite3.connect(path, timeout=SECONDS_FOR_THE_LOCK)) as database, database:
        database.execute("create table if not exists calls (day text primary key, count integer not null)")
        database.execute("insert or ignore into calls values (date('now'), 0)")
        added = database.execute("update calls set count = count + 1 where day = date('now') and count < ?", [most])
        return added.rowcount == 1
