"""Draws how many faults each fuzzer has found as time goes by."""

import statistics

Times = list[list[float]]  # for each fault and seed

COLOURS = {"seamfuzz": "#0b62c4", "plain": "#b3540a", "sweep": "#1a7f4b", "libfuzzer": "#8a3fb5"}
WIDTH, HEIGHT, MARGIN = 270, 170, 50


def text(x: float, y: float, words: str, anchor: str = "middle", colour: str = "#333") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def panel(title: str, fuzzers: dict[str, Times], first: float, doublings: int) -> list[str]:
    faults = len(next(iter(fuzzers.values())))
    budgets = {WIDTH * n / doublings: first * 2**n for n in range(doublings + 1)}
    parts = [text(0, -16, f"{title}: faults found of {faults}", "start"),
             text(WIDTH / 2, HEIGHT + 38, "seconds of one core")]
    for count in (0, faults // 2, faults):
        y = HEIGHT * (1 - count / faults)
        parts += [f'<path d="M0 {y:.0f}H{WIDTH}" stroke="#ddd"/>',
                  text(-8, y + 4, str(count), "end")]
    parts += [text(x, HEIGHT + 18, f"{budget:.2g}") for x, budget in budgets.items()]
    for row, (fuzzer, times) in enumerate(fuzzers.items()):
        found = [sum(statistics.mean(t <= budget for t in seeds) for seeds in times)
                 for budget in budgets.values()]
        points = " ".join(f"{x:.0f},{HEIGHT * (1 - n / faults):.1f}"
                          for x, n in zip(budgets, found))
        parts += [f'<polyline points="{points}" fill="none" stroke="{COLOURS[fuzzer]}" '
                  'stroke-width="2.5"/>',
                  text(WIDTH, HEIGHT - 8 - 16 * (len(fuzzers) - 1 - row),
                       f"{fuzzer}: {found[-1]:.1f}", "end", COLOURS[fuzzer])]
    return parts


def plot_found_against_time(
    panels: dict[str, dict[str, Times]], first: float, doublings: int
) -> str:
    """An SVG of the mean over the seeds, at `first` seconds and at each doubling of that."""
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" '
             f'width="{len(panels) * (WIDTH + MARGIN + 20)}" '
             f'height="{HEIGHT + 2 * MARGIN - 10}" font-family="sans-serif" font-size="13">',
             '<rect width="100%" height="100%" fill="#fff"/>']
    for i, (title, fuzzers) in enumerate(panels.items()):
        parts += [f'<g transform="translate({MARGIN + i * (WIDTH + MARGIN + 20)} {MARGIN - 10})">',
                  *panel(title, fuzzers, first, doublings), "</g>"]
    return "\n".join([*parts, "</svg>\n"])
