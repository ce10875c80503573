"""Whether a page can be read on a small, a usual and a large phone."""

from tests.phones.kit import until

SIZES = {320: 568, 390: 664, 430: 740}

# Text that runs out of a box around it, or that has under 4.5 to 1 against its background by WCAG.
FAULTS = """() => {
  const faults = [];
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const luminance = (colour) => [0.2126, 0.7152, 0.0722].reduce(
    (sum, weight, at) => sum + weight * linear(channels(colour)[at] / 255), 0.05);
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement;
    if (!node.data.trim() || !parent.checkVisibility() || parent.closest("select")) continue;
    const range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect(), slack = parseFloat(getComputedStyle(parent).fontSize) / 4;
    const box = parent.closest(".label, button, h2, #status, #badge, body").getBoundingClientRect();
    if (text.left < box.left - 1 || text.right > box.right + 1 || text.bottom > box.bottom + slack) {
      faults.push(`cut: ${node.data}`);
    }
    const card = parent.closest(".label") && parent.closest(".card").getBoundingClientRect();
    if (card && (box.top < card.top || box.bottom > card.bottom || text.top < box.top - slack)) {
      faults.push(`cut: ${node.data}`);
    }
    let behind = parent;
    while (channels(getComputedStyle(behind).backgroundColor)[3] === 0) behind = behind.parentElement;
    const [ink, paper] = [getComputedStyle(parent).color, getComputedStyle(behind).backgroundColor];
    const ratio = luminance(ink) / luminance(paper);
    if (Math.max(ratio, 1 / ratio) < 4.5) faults.push(`faint: ${node.data}`);
  }
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const input of document.querySelectorAll("[placeholder]")) {
    const style = getComputedStyle(input), room = input.clientWidth - 2 * parseFloat(style.paddingLeft);
    pen.font = `${style.fontSize} ${style.fontFamily}`;
    if (input.checkVisibility() && pen.measureText(input.placeholder).width > room) {
      faults.push(`cut: ${input.placeholder}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
  return faults;
}"""


def check_at_each_width(page, stem, whole=False):
    """Leaves a picture of each, of the `whole` page or of what the screen holds."""
    until(lambda: page.evaluate("[...document.images].every(image => image.naturalWidth)"))
    # A card that is still changing colour has neither its old contrast nor its new one.
    until(lambda: page.evaluate("!document.getAnimations().some(x => /color/.test(x.transitionProperty))"))
    for width, height in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        page.screenshot(path=f"{stem}-{width}.png", full_page=whole, animations="allow")
        assert page.evaluate(FAULTS) == [], (stem.name, width)
