"""The same algorithms as a user of Numba writes them.

Dicts and nested lists are typed containers. A flat list is Numba's built-in one, which is the faster. A list with a
cursor stands for a deque, and a tuple for a dataclass.
"""

import heapq

import numpy as np
from numba import njit, types
from numba.experimental import jitclass
from numba.typed import Dict, List

from benchmarks.containers import textbook
from benchmarks.containers.textbook import ARRIVAL, DEPARTURE, NOISE, UNSEEN

PAIR, TRIPLE, INDICES = types.UniTuple(types.int64, 2), types.UniTuple(types.int64, 3), types.ListType(types.int64)

manhattan = njit(textbook.manhattan)
open_neighbours = njit(textbook.open_neighbours)
region_query = njit(textbook.region_query)
squared_distance = njit(textbook.squared_distance)


@njit
def a_star(walls, start, goal):
    frontier = [(manhattan(start, goal), start)]
    cost = Dict.empty(PAIR, types.int64)
    cost[start] = 0
    came_from = Dict.empty(PAIR, PAIR)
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
    return [start][:0]


@njit
def dbscan(points, eps, min_points):
    labels = [UNSEEN] * len(points)
    cluster = 0
    for p in range(len(points)):
        if labels[p] != UNSEEN:
            continue
        seeds = region_query(points, p, eps)
        if len(seeds) < min_points:
            labels[p] = NOISE
            continue
        labels[p] = cluster
        head = 0
        while head < len(seeds):
            q = seeds[head]
            head += 1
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


@jitclass([("parent", types.int64[::1]), ("rank", types.int64[::1])])
class DisjointSets:
    def __init__(self, n):
        self.parent = np.arange(n)
        self.rank = np.zeros(n, np.int64)

    find = textbook.DisjointSets.find
    union = textbook.DisjointSets.union


@njit
def union_find(n, edges):
    sets = DisjointSets(n)
    for a, b in edges:
        sets.union(a, b)
    components = Dict.empty(types.int64, INDICES)
    for vertex in range(n):
        root = sets.find(vertex)
        if root not in components:
            components[root] = List.empty_list(types.int64)
        components[root].append(vertex)
    return sorted([len(members) for members in components.values()], reverse=True)[:10]


@njit
def cell_list(positions, cutoff):
    cells = Dict.empty(TRIPLE, INDICES)
    for i, (x, y, z) in enumerate(positions):
        cell = int(x / cutoff), int(y / cutoff), int(z / cutoff)
        if cell not in cells:
            cells[cell] = List.empty_list(types.int64)
        cells[cell].append(i)
    pairs = []
    for (cx, cy, cz), members in cells.items():
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                for dz in (-1, 0, 1):
                    cell = cx + dx, cy + dy, cz + dz
                    if cell not in cells:
                        continue
                    for j in cells[cell]:
                        for i in members:
                            if i < j and squared_distance(positions, i, j) < cutoff**2:
                                pairs.append((i, j))
    return np.array(pairs)


@njit
def event_queue(gaps, services, servers):
    events = [(gaps[0], ARRIVAL, 0)]
    waiting = []
    head = 0
    waits = np.zeros(len(gaps))
    idle = servers
    while events:
        time, kind, customer = heapq.heappop(events)
        if kind == ARRIVAL:
            waiting.append((customer, time))
            following = customer + 1
            if following < len(gaps):
                heapq.heappush(events, (time + gaps[following], ARRIVAL, following))
        else:
            idle += 1
        if idle > 0 and head < len(waiting):
            customer, arrived = waiting[head]
            head += 1
            idle -= 1
            waits[customer] = time - arrived
            heapq.heappush(events, (time + services[customer], DEPARTURE, customer))
    return waits
