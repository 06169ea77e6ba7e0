#!/usr/bin/env python3
"""The peers' corpus generator, with the further targets reprint and deep. It takes the same arguments."""
import importlib.util
import sys
from pathlib import Path

sys.dont_write_bytecode = True
spec = importlib.util.spec_from_file_location("corpus", Path(__file__).resolve().parents[2] / "shared/peers/site_corpus.py")
corpus = importlib.util.module_from_spec(spec)
spec.loader.exec_module(corpus)


class Reprint(corpus.Target):
    """Formulas become MathML at build time. Default theme, with twins and a search index."""
    page_path = "content/{}.md"

    def value(self, key):
        return "{{ results.%s }}" % key

    def scaffold(self, frozen):
        pdf = "pdf:\n  summary.pdf: [summary.md]\n" if "--one" in sys.argv else ""
        return {"results.json": frozen, "reprint.yaml": "title: Reports\ndata:\n  results: results.json\n" + pdf}


class Deep(Reprint):
    """The same pages three folders down, with a sidebar for each hundred, and two references to other pages in each."""

    def __init__(self):
        self.pages = int(sys.argv[2])
        self.page_path = self

    def format(self, name):
        return "content" + self.address(int(name.removeprefix("p")))

    def address(self, i):
        return f"{self.part(i)}/c{i // 20 % 5}/p{i:05}.md"

    def part(self, i):
        return f"/a{i // 1000}/b{i // 100 % 10}"

    def page(self, title, text):
        i = int(title.split()[-1])
        cited, linked = (7 * i + 13) % self.pages, (7 * i + 14) % self.pages
        text = text.replace(f"## Method {i}", f"## Method {i} {{#sec-m{i}}}")
        return super().page(title, f"{text}\nSee @sec-m{cited} and [that]({self.address(linked)}#sec-m{linked}).\n")

    def scaffold(self, frozen):
        files = super().scaffold(frozen)
        for first in range(0, self.pages, 100):
            links = "".join(f"- [Report {i}]({self.address(i)})\n" for i in range(first, min(first + 100, self.pages)))
            files[f"content{self.part(first)}/index.md"] = f"---\ntitle: Part\nsidebar: true\n---\n\n{links}"
        return files


corpus.TARGETS.update(reprint=Reprint, deep=Deep)
corpus.main()
