"""The programs, in plain Python, and their inputs."""

import heapq
import math
from collections import defaultdict, deque
from dataclasses import dataclass, field

import numpy as np

NOISE, UNSEEN = -1, -2
ARRIVAL, DEPARTURE = 0, 1


def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def open_neighbours(walls, cell):
    row, column = cell
    found = []
    for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
        if 0 <= r < walls.shape[0] and 0 <= c < walls.shape[1] and not walls[r, c]:
            found.append((r, c))
    return found


def a_star(walls, start, goal):
    """A shortest path on a grid, or an empty list."""
    frontier = [(manhattan(start, goal), start)]
    cost = {start: 0}
    came_from = {}
    closed = set()
    while frontier:
        _, current = heapq.heappop(frontier)
        if current == goal:
            path = [current]
            while current in came_from:
                current = came_from[current]
                path.append(current)
            path.reverse()
            return path
        if current in closed:
            continue
        closed.add(current)
        for neighbour in open_neighbours(walls, current):
            new_cost = cost[current] + 1
            if neighbour not in cost or new_cost < cost[neighbour]:
                cost[neighbour] = new_cost
                came_from[neighbour] = current
                heapq.heappush(frontier, (new_cost + manhattan(neighbour, goal), neighbour))
    return []


def region_query(points, p, eps):
    return [q for q in range(len(points)) if math.hypot(points[p, 0] - points[q, 0], points[p, 1] - points[q, 1]) < eps]


def dbscan(points, eps, min_points):
    """The cluster of each point."""
    labels = [UNSEEN] * len(points)
    cluster = 0
    for p in range(len(points)):
        if labels[p] != UNSEEN:
            continue
        neighbours = region_query(points, p, eps)
        if len(neighbours) < min_points:
            labels[p] = NOISE
            continue
        labels[p] = cluster
        seeds = deque(neighbours)
        while seeds:
            q = seeds.popleft()
            if labels[q] == NOISE:
                labels[q] = cluster
            if labels[q] != UNSEEN:
                continue
            labels[q] = cluster
            neighbours = region_query(points, q, eps)
            if len(neighbours) >= min_points:
                seeds.extend(neighbours)
        cluster += 1
    return labels


class DisjointSets:
    def __init__(self, n):
        self.parent = list(range(n))
        self.rank = [0] * n

    def find(self, x):
        while self.parent[x] != x:
            self.parent[x] = self.parent[self.parent[x]]
            x = self.parent[x]
        return x

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a == b:
            return
        if self.rank[a] < self.rank[b]:
            a, b = b, a
        self.parent[b] = a
        if self.rank[a] == self.rank[b]:
            self.rank[a] += 1


def union_find(n, edges):
    """The sizes of a graph's ten largest connected components."""
    sets = DisjointSets(n)
    for a, b in edges:
        sets.union(a, b)
    components = {}
    for vertex in range(n):
        components.setdefault(sets.find(vertex), []).append(vertex)
    return sorted([len(members) for members in components.values()], reverse=True)[:10]


def cell_list(positions, cutoff):
    """The pairs of particles that are closer than the cutoff."""
    cells = defaultdict(list)
    for i, (x, y, z) in enumerate(positions):
        cells[int(x / cutoff), int(y / cutoff), int(z / cutoff)].append(i)
    pairs = []
    for (cx, cy, cz), members in cells.items():
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                for dz in (-1, 0, 1):
                    for j in cells.get((cx + dx, cy + dy, cz + dz), []):
                        for i in members:
                            if i < j and squared_distance(positions, i, j) < cutoff**2:
                                pairs.append((i, j))
    return np.array(pairs)


def squared_distance(positions, i, j):
    total = 0.0
    for axis in range(3):
        total += (positions[i, axis] - positions[j, axis]) ** 2
    return total


@dataclass(order=True)
class Event:
    time: float
    kind: int
    customer: int = field(compare=False)


def event_queue(gaps, services, servers):
    """How long each customer waits in a queue with several servers."""
    events = [Event(gaps[0], ARRIVAL, 0)]
    waiting = deque()
    waits = np.zeros(len(gaps))
    idle = servers
    while events:
        event = heapq.heappop(events)
        if event.kind == ARRIVAL:
            waiting.append((event.customer, event.time))
            following = event.customer + 1
            if following < len(gaps):
                heapq.heappush(events, Event(event.time + gaps[following], ARRIVAL, following))
        else:
            idle += 1
        if idle > 0 and waiting:
            customer, arrived = waiting.popleft()
            idle -= 1
            waits[customer] = event.time - arrived
            heapq.heappush(events, Event(event.time + services[customer], DEPARTURE, customer))
    return waits


def _maze(rng):
    walls = rng.random((400, 400)) < 0.3
    walls[:5, :5] = walls[-5:, -5:] = False
    return walls, (0, 0), (399, 399)


def _blobs(rng):
    centres = rng.random((12, 2))
    return centres[rng.integers(0, 12, 1200)] + rng.normal(0, 0.03, (1200, 2)), 0.02, 5


INPUTS = {
    "a_star": _maze,
    "dbscan": _blobs,
    "union_find": lambda rng: (100_000, rng.integers(0, 100_000, (120_000, 2))),
    "cell_list": lambda rng: (rng.random((10_000, 3)) * 15, 1.0),
    "event_queue": lambda rng: (rng.exponential(1.0, 50_000), rng.exponential(60.0, 50_000), 64),
}
