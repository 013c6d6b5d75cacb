import threading
from concurrent.futures import CancelledError
from functools import partial

import pytest

from solitaire.dashboard.state import shelf, tasks
from solitaire.dashboard.state.shelf import Held, Owner, Shelf
from solitaire.dashboard.state.worker import Job
from tests.reference import shuffled


def file_of(owner, size=1000):
    return Held(owner, bytes(size), "decks.txt", {})


def let_timers_run():
    for thread in threading.enumerate():
        if isinstance(thread, threading.Timer) and thread.interval < 1:
            thread.join()


def test_a_ticket_is_good_only_for_its_owner():
    store, mine = Shelf(), Owner()
    ticket = store.put(file := file_of(mine))
    assert store.get(ticket, mine) is file
    assert store.get(ticket, Owner()) is None


def test_all_visitors_share_one_budget_and_the_least_used_goes():
    owners = [Owner() for _ in range(4)]
    store = Shelf(3 * file_of(None).size)
    tickets = [store.put(file_of(owner)) for owner in owners[:3]]
    store.get(tickets[0], owners[0])
    tickets.append(store.put(file_of(owners[3])))
    assert [bool(it) for it in map(store.get, tickets, owners)] == [True, False, True, True]


def test_one_visitor_keeps_only_their_latest():
    store, owner = Shelf(), Owner()
    tickets = [store.put(file_of(owner)) for _ in range(shelf.MOST_FOR_ONE_VISITOR + 2)]
    assert [it for it in tickets if store.get(it, owner)] == tickets[2:]


def test_files_are_freed_after_their_visitor_leaves_unless_they_return():
    store, gone, back = Shelf(), Owner(), Owner()
    tickets = [store.put(file_of(owner)) for owner in (gone, back)]
    store.leave(gone, seconds=0)
    store.leave(back, seconds=0.5)
    back.left_at = None
    let_timers_run()
    assert [bool(it) for it in map(store.get, tickets, (gone, back))] == [False, True]


def test_the_worker_reads_decks_and_faults():
    decks = [shuffled(seed) for seed in range(50)]
    good, bad = (Job(partial(tasks.read, it)) for it in ("\n".join(map(str, decks)), "1:51"))
    assert [good.future.result().as_listed.deck(at) for at in range(50)] == decks
    assert bad.future.result().startswith("51 cards")


def test_the_worker_drops_a_job_that_nobody_wants():
    first = Job(partial(tasks.read, "1:52"))
    unwanted = Job(partial(tasks.read, "1:52")).future
    with pytest.raises(CancelledError):
        unwanted.result()
    assert len(first.future.result().as_listed) == 1
