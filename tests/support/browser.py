"""A real browser, and what must not happen to a page on the narrowest phone."""

import shutil
from contextlib import contextmanager

from tests.conftest import require

PHONE = {"width": 320, "height": 640}
USUAL_PHONE = {"width": 390, "height": 720}

# A word or score may break only if it is too long for a line of its own.
_LAYOUT_FAULTS = r"""() => {
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push(`the page is ${root.scrollWidth} px wide`);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = document.createRange();
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\d+(?:-\d+)+|[\p{L}\d']+/gu)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const pieces = [...range.getClientRects()].filter(piece => piece.width);
      const length = pieces.reduce((sum, piece) => sum + piece.width, 0);
      if (new Set(pieces.map(piece => piece.top)).size > 1 && length < 240) faults.push(`${word[0]} is broken`);
      if (pieces.some(piece => piece.right > root.clientWidth)) faults.push(`${word[0]} is off the screen`);
    }
  }
  return faults;
}"""


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    require(program, "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


def layout_faults(page):
    return page.evaluate(_LAYOUT_FAULTS)
