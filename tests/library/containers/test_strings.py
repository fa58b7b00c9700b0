"""Strings that are known only at run time."""

from collections import Counter, defaultdict

import numpy as np
import pytest
from generated.guard_pages import live_blocks

import thalweg as tw
from thalweg.runtime.containers.texts import hashes_of


def sequence(seed, length):
    return "".join(np.random.default_rng(seed).choice(list("ACGTé\U0001f600\ud800"), length))


def words(seed):
    return [sequence([seed, at], at % 4) for at in range(300 + seed)]


def kmers(text, k):
    counts = defaultdict(int)
    for at in range(len(text) - k + 1):
        counts[text[at : at + k]] += 1
    return counts, counts["AC"], "GT" in counts


def edit_distance(text, k):
    other, row = text[k::2], list(range(len(text[k::2]) + 1))
    for i in range(len(text)):
        corner, row[0] = row[0], i + 1
        for j in range(len(other)):
            corner, row[j + 1] = row[j + 1], min(row[j] + 1, row[j + 1] + 1, corner + (text[i] != other[j]))
    return row[-1]


def complement(text, k):
    pairs = {"A": "T", "C": "G", "G": "C", "T": "A"}
    return "-".join([pairs.get(base, "N") for base in reversed(text)]), "".join(chr(ord(c) + k) for c in text)


def search(text, k):
    vowels = sum(letter in "AEé" for letter in text)
    ends = text.startswith(("A", "C")), text.endswith(text[-k:]), text.find("GT"), text[k] + "!" + text[:k]
    return vowels, ends, text[-1] < text[0], text[:2] >= text[:1], bool(text[99:]), text[1] == 1, f"{text[:3]}?"


def most_common(items, k):
    return Counter(items).most_common(k), sorted(set(items))[:9], max(items), [w for w in items if w and w[0] == "A"]


def group(items, k):
    groups = {}
    for at, word in enumerate(items):
        groups.setdefault((word[:1], len(word) % k), []).append(at)
    return groups


def score(items, k, table={word: len(word) / 2 for word in words(9)}):  # noqa: B006, B008
    return sum(table.get(word, -1.0) for word in items) + table["A"]


@pytest.mark.parametrize("target", ["cpu", "interpreter"])
@pytest.mark.parametrize("function", [kmers, edit_distance, complement, search, most_common, group, score])
def test_it_agrees_with_python_in_one_variant(function, target):
    compiled, blocks = tw.jit(function, strict=True, target=target), live_blocks()
    for seed in range(3):
        given = sequence(seed, 20 + seed) if function.__code__.co_varnames[0] == "text" else words(seed)
        assert repr(compiled(given, 3)) == repr(function(given, 3))
    assert compiled.cache_info().variants == 1 and live_blocks() == blocks


def test_strings_are_added_to_the_callers_dict():
    def number(ids, items):
        for word in items:
            ids.setdefault(word, len(ids))

    compiled, ours, theirs = tw.jit(number, strict=True), {"first": 0}, {"first": 0}
    for seed in range(3):
        compiled(ours, words(seed)), number(theirs, words(seed))
        assert list(ours.items()) == list(theirs.items())


def test_few_strings_share_a_hash():
    texts = sorted({sequence(seed, seed % 9) for seed in range(2000)})
    assert len(set(hashes_of(texts).tolist())) == len(texts)


@pytest.mark.filterwarnings("ignore::thalweg.FallbackWarning")
@pytest.mark.parametrize("use", [int, float, str.lower, np.array, np.float64, lambda s: s * 2, lambda s: s.split("1")])
def test_other_uses_are_pythons(use):
    def apply(out, items):
        for at, word in enumerate(items):
            out[at] = 1
            last = use(word)
        return last

    items = [str(k) for k in range(300)]
    assert repr(tw.jit(apply)(np.zeros(300), items)) == repr(apply(np.zeros(300), items))


def test_a_short_string_that_needs_to_be_static_is():
    def pick(a, axes):
        return sum({"s": np.sum, "m": np.max}[axes[at]](a) for at in range(len(axes))), axes.upper()

    assert tw.jit(pick, strict=True)(np.ones(3), "sms") == (7, "SMS")


def test_a_variant_that_reads_a_string_is_kept_on_disk():
    def count(text):
        return sum(1 for letter in text if letter == "a")

    assert tw.jit(count, strict=True)("abc" * 20) == 20
    again = tw.jit(count, strict=True)
    assert (again("aab" * 30), again.cache_info().disk_hits) == (60, 1)
