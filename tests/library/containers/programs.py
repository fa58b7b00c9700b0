"""Each takes an array of small integers."""

import bisect
import heapq
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np


class Point(NamedTuple):
    x: int
    y: float


@dataclass(frozen=True)
class Cell:
    row: int
    column: int


@dataclass(order=True)
class Job:
    due: int
    name: int = field(compare=False)


class Body:
    def __init__(self, mass):
        self.mass, self.hits = mass, []


def every_method_of_a_list(a):
    items = [(item, item / 2) for item in a]
    items.insert(a[0], (a[1], 0.5))
    items.insert(0, items.pop(a[2]))
    items.remove(items[3])
    items += items[::-2]
    items.reverse()
    del items[a[3]]
    return items, items.index(items[4]), items.count(items[4]), items.pop(0), items.pop(), items[0] in items


def slices(a):
    items = list(a)
    items[a[0] : a[1]] = items[:3]
    items[a[2] :] = []
    items[::2] = items[::2][::-1]
    del items[::3]
    items *= 2
    del items[1 : a[3]]
    return items, items == items[:], items < items[1:]


def items_of_several_types(a):
    items = []
    for item in a:
        items.append(None if item < 2 else "few" if item < 4 else 1j * item if item < 6 else np.float32(item))
    return items


def shared_rows(a):
    table = [[]] * 2 + [[] for _ in a]
    for item in a:
        table[item].append(item)
    return table, table[0] is table[1], table[2] is table[3], table[a[0]]


def unchanged_rows_are_one_object(a):
    row = [a[0], a[1]]
    table = [row for _ in a]
    return table, row


def arrays_stay_views(a):
    pieces, at = [], 0
    while at < len(a):
        pieces.append(a[at : at + a[at] + 1])
        at += a[at] + 1
    pieces.append(a)
    for piece in pieces:
        piece[0] += 100
    return pieces, pieces.pop().sum()


def window_of_arrays(a):
    frames, state = deque(maxlen=3), np.zeros(4)
    for item in a:
        frames.append(state := state + item)
    frames[0][:] = -1
    return frames, np.array(list(frames))


def frontier_is_replaced(a):
    frontier, seen, levels = [0], {0}, []
    while frontier:
        levels.append(frontier)
        frontier = [b for node in frontier for b in (a[node], a[node + 10]) if not (b in seen or seen.add(b))]
    return levels


def list_grows_under_its_loop(a):
    queue = [a[0]]
    for at, item in enumerate(queue):
        if at < 9:
            queue.append(item + a[at])
    return queue


def records(a):
    points, cells = [Point(int(item), item / 4) for item in a], {Cell(item % 3, item % 2): item for item in a}
    return sorted(points), max(points, key=lambda point: point.y), cells


def objects_change_in_a_list(a):
    bodies = [Body(item) for item in a]
    for at, item in enumerate(a):
        bodies[item].mass += at
        bodies[item].hits.append(at)
    bodies.append(bodies[0])
    bodies[-1].mass = -1
    return [(body.mass, body.hits) for body in bodies], bodies[0] is bodies[-1]


def both_ends(a):
    line = deque(a[:3])
    for item in a:
        line.append(item) if item % 2 else line.appendleft(item)
        if item % 3 == 0:
            line.pop() if item % 2 else line.popleft()
    line.rotate(a[0])
    line.rotate(-a[1])
    line.extendleft(a[:2])
    return line, line[a[2]], len(line)


def heaps(a):
    heap = [Job(item % 4, at) for at, item in enumerate(a)]
    heapq.heapify(heap)
    heapq.heappush(heap, Job(2, -1))
    taken = [heapq.heapreplace(heap, Job(1, -2)), heapq.heappushpop(heap, Job(3, -3))]
    while heap:
        taken.append(heapq.heappop(heap))
    return [job.name for job in taken], heapq.nlargest(3, a)


def sorts_are_stable(a):
    pairs, ordered = list(enumerate(a)), []
    for item in a:
        bisect.insort(ordered, item)
    edge = tuple(sorted((a[0], a[1], a[2]), reverse=True))
    return sorted(pairs, key=lambda pair: pair[1] % 3, reverse=True), ordered, bisect.bisect_left(ordered, 4), edge


def dict_keeps_its_order(a):
    table = {"start": 0}
    for at, item in enumerate(a):
        if item in table and at % 2:
            del table[item]
        else:
            table[item] = table.get(item, 0.5) + at
    return table, table.popitem(), list(reversed(table)), table.pop(99, None), table == table.copy()


def equal_keys_of_other_types(a):
    table = {}
    for at, item in enumerate(a):
        table[float(item) if at % 3 == 0 else int(item) if at % 3 == 1 else item] = at
    return table


def groups(a):
    members, nested = defaultdict(list), defaultdict(lambda: defaultdict(int))
    for at, item in enumerate(a):
        members[item % 3, item % 2].append(at)
        nested[item % 2][item] += 1
    return members, [dict(inner) for inner in nested.values()]


def counts(a):
    tally = Counter(a)
    tally.update(a[:5])
    tally.subtract(a[:2])
    return tally, tally.most_common(3), tally[77], tally.total()


def set_has_pythons_order(a):
    members, taken = set(), []
    for at, item in enumerate(a):
        members.add((int(item) * 37 - 90, at % 5 / 8))
        members.discard((int(a[at // 2]) * 37 - 90, at % 3 / 8))
        if at % 7 == 6:
            taken.append(members.pop())
    return list(members), taken, {item * 8 for item in a}


def algebra_of_sets(a):
    left, right = set(a[:8]), set(a[6:12])
    left -= {a[0]}
    made = left | right, left & right, left - right, left ^ right
    return [sorted(members) for members in made], left <= right, left.isdisjoint(right), min(left | right)


def _leaves(a, low, high, found):
    if high - low < 3:
        found[low] = [a[at] for at in range(low, high)]
        return
    _leaves(a, low, middle := (low + high) // 2, found)
    _leaves(a, middle, high, found)


def recursion_fills_a_dict(a):
    _leaves(a, 0, len(a), found := {})
    return found


def _visit(edges, node, order):
    order.append(node)
    while edges[node]:
        _visit(edges, edges[node].pop(), order)


def recursion_empties_inner_lists(a):
    edges, order = [[] for _ in a], []
    for at, item in enumerate(a):
        edges[at % 10].append(int(item))
    _visit(edges, 0, order)
    return order, edges


def missing_key(a):
    return {item: [np.ones(item) for _ in range(item)] for item in a}[a[0] + 50]


def dict_grows_under_its_loop(a):
    table = dict.fromkeys(a, 0)
    for key in table:
        table[key + 50] = 1


def pop_from_an_empty_list(a):
    rows = [list(a) for _ in a]
    while True:
        rows.pop().pop()


def table_in_lists(a):
    table = [[float(item) for item in a] for _ in range(300)]
    table[7] = table[6]
    for i in range(1, len(table)):
        for j in range(1, len(a)):
            table[i][j] = 0.5 * (table[i - 1][j] + table[i][j - 1])
    return table[5:9]


def ragged_table_fails_after_its_writes(a):
    table = [[0] * (9 if item else 3) for item in a]
    for i in range(1, len(table)):
        for j in range(1, 9):
            a[i] += j
            table[i][j] = table[i][j - 1] + table[i - 1][j] + 1


def comprehension_lengthens_its_source(a):
    queue = [int(item) for item in a]
    return [queue.append(item - 5) if item > 4 else item for item in queue], queue


def generator_reads_the_list_that_it_extends(a):
    items = list(a)
    items.extend(len(items) + item for item in a)
    return items


def borrowed_row_outlives_the_start_of_a_loop(a):
    rows = [[int(item)] * 30 for item in a]
    row, total = rows[3], 0
    for item in a:
        rows = [[int(item)] * 30 for _ in a]
        total += row[item] + rows[0][0]
    return total


def positions_of_two_types(a):
    parent = list(range(300))
    for at, item in enumerate(a):
        parent[at + 10] = item
    return [a[parent[parent[at]] % 40] for at in range(50)], parent[:60]


def insert_into_lists_of_several_sites(a):
    table = {(a[0] % 3, 0): [], (a[1] % 3, 1): list(a)}
    for at in range(5):
        for row in table.values():
            row.insert(0, sum(row) % 7)
        table[0, at] = [at, at]
    return table


def starred_parts(a):
    odd = [item for item in a if item % 2]
    return [-1, *odd, len(odd), *dict.fromkeys(odd)]


ALL = [
    value
    for name, value in list(globals().items())
    if getattr(value, "__module__", "") == __name__ and name[0].islower()
]
