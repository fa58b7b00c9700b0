import os

import pytest

from thalweg.runtime.system import quotas

GIB = 2**30
V2 = "30 23 0:26 {root} {top}/my\\040groups rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate"
V1 = (
    "31 23 0:27 {root} {top}/cpu rw - cgroup cgroup rw,cpu,cpuacct\n"
    "32 23 0:28 {root} {top}/memory rw - cgroup cgroup rw,memory\n"
    "33 23 0:29 {root} {top}/cpuset rw - cgroup cgroup rw,cpuset"
)
IN_V1 = "5:cpuset:/\n4:memory:/pod/box\n3:cpu,cpuacct:/pod/box\n0::/"


def v1(folder, quota, memory):
    return {
        f"cpu/{folder}/cpu.cfs_quota_us": quota,
        f"cpu/{folder}/cpu.cfs_period_us": 100000,
        f"memory/{folder}/memory.limit_in_bytes": memory,
    }


def v2(folder, quota, memory):
    return {f"my groups/{folder}/cpu.max": f"{quota} 100000", f"my groups/{folder}/memory.max": memory}


@pytest.mark.parametrize(
    ("mounts", "root", "groups", "files", "processors", "memory"),
    [
        (V2, "/", "0::/", v2(".", 250000, GIB), 3, 1),
        (V2, "/", "0::/", v2(".", "max", "max"), 64, 100),
        (V2, "/", "0::/a/b", v2("a", 200000, 8 * GIB) | v2("a/b", "max", 2 * GIB) | v2("c", 1, 1), 2, 2),
        (V2, "/", "0::/a/b", v2("a/b", 10000, "max") | {"my groups/a/memory.high": 3 * GIB}, 1, 3),
        (V1, "/", IN_V1, v1(".", -1, 2**63 - 4096) | v1("pod", 400000, 4 * GIB) | v1("pod/box", -1, 5 * GIB), 4, 4),
        (V1, "/pod/box", IN_V1, v1(".", 150000, 2 * GIB), 2, 2),
        (V1, "/elsewhere", IN_V1, v1(".", 150000, 2 * GIB), 2, 2),
        (V1 + "\n" + V2, "/", IN_V1, v1("pod/box", 500000, 6 * GIB), 5, 6),
        (V2, "/", "nonsense", {"my groups/cpu.max": "7", "my groups/memory.max": ""}, 64, 100),
        ("", "/", "", {}, 64, 100),
    ],
)
def test_the_limits_of_control_groups(monkeypatch, tmp_path, mounts, root, groups, files, processors, memory):
    for name, text in (files | {"cgroup": groups, "mountinfo": mounts.format(root=root, top=tmp_path)}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr(quotas, "installed_memory", lambda: 100 * GIB)
    monkeypatch.setattr(quotas, "_PROCESS", tmp_path)
    assert (quotas.usable_processors(), quotas.usable_memory()) == (processors, memory * GIB)
