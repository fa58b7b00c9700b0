import os
import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
from oracle import floats

import thalweg as tw


def relax(u, steps):
    for _ in range(steps):
        u[1:-1] = (u[:-2] + u[2:]) / 2  # </title></svg><script>document.title = "$run"</script> \ &amp;
        if u.sum() > 1:
            u = np.sort(u)
    return u


@pytest.fixture(scope="module")
def graph():
    return tw.jit(relax).graph(floats(50), 3)


@pytest.mark.parametrize("scheduled", [False, True])
def test_svg_has_control_memlets_and_source(graph, tmp_path, scheduled):
    graph.save(tmp_path / "g.svg", scheduled)
    root = ElementTree.parse(tmp_path / "g.svg").getroot()
    texts, titles = (
        "\n".join(part.text or "" for part in root.iter(f"{{*}}{tag}".replace("*", root.tag[1:-4])))
        for tag in ("text", "title")
    )
    for text in "loop ", "if ", "host numpy.sort", "threads" if scheduled else "reduce add", "[":
        assert text in texts
    assert '</svg><script>document.title = "$run"</script> \\ &amp;' in titles


def test_dot_nests_a_cluster_for_each_frame(graph, tmp_path):
    graph.save(tmp_path / "g.dot")
    text = (tmp_path / "g.dot").read_text()
    assert text.count("subgraph") >= 3
    assert text.count("{\n") == text.count("\n}")


def test_the_suffix_chooses_the_format(graph, tmp_path):
    graph.save(tmp_path / "g.json")
    assert tw.Graph.load(tmp_path / "g.json") == graph
    with pytest.raises(ValueError, match=r"\.html, \.svg, \.dot"):
        graph.save(tmp_path / "g.png")
    assert graph._repr_html_().startswith('<iframe sandbox="allow-scripts"')


def test_the_page_in_a_browser(graph, tmp_path):
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if "chromium" in os.environ.get("THALWEG_REQUIRE", "") else pytest.skip)("no chromium")
    graph.save(tmp_path / "g.html")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, chromium_sandbox=os.geteuid() != 0)
        page, errors, requests = browser.new_page(), [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address := (tmp_path / "g.html").as_uri())
        page.locator("#before text", has_text="divide").click()
        assert "u[1:-1] = (u[:-2] + u[2:]) / 2  # </title></svg><script>" in page.inner_text("#source")

        def view():
            return [float(number) for number in page.locator("#before svg").get_attribute("viewBox").split()]

        first = view()
        page.mouse.move(100, 200), page.mouse.down(), page.mouse.move(160, 200), page.mouse.up()
        assert view()[0] < first[0]
        page.locator("main").dispatch_event("wheel", {"ctrlKey": True, "deltaY": -200, "clientX": 50, "clientY": 90})
        assert view()[2] < first[2]
        page.click("text=After scheduling")
        assert page.is_visible("#after svg") and not page.is_visible("#before svg")
        assert (page.title(), errors, requests) == ("relax", [], [address])


def test_a_tasklet_in_a_block_names_what_it_uses_twice(tmp_path):
    builder = tw.GraphBuilder("doubling")
    x, y = builder.argument("x", np.float64, []), builder.argument("y", np.float64, [])

    def doubled(a):
        for _ in range(16):
            a = builder.apply("add", a, a)
        return a

    with builder.block() as block:
        source, tasklet = block.access(x), block.tasklet(doubled, a=np.float64)
        block.connect(source, tasklet, "a")
        block.connect(tasklet, block.access(y), "out")
    builder.finish().save(tmp_path / "g.svg")
    text = (tmp_path / "g.svg").read_text("utf-8")
    assert len(text) < 10_000 and "%0 = a + a" in text and "%14 + %14" in text
