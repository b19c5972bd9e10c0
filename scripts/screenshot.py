#!/usr/bin/env python3
"""Plays the release build in tmux and renders its screen to a PNG.

With no arguments it makes the README's picture. It needs tmux, the DejaVu fonts, and `pip install pillow pyte`.
"""
import argparse
import os
import subprocess
import tempfile
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
CELL_WIDTH, CELL_HEIGHT, FONT_SIZE = 11, 22, 18
NAMED = {"black": "000000", "red": "cd3131", "green": "0dbc79", "brown": "e5e510", "blue": "2472c8",
         "magenta": "bc3fbc", "cyan": "11a8cd", "white": "cccccc", "brightwhite": "ffffff"}


def render(capture: str, columns: int, rows: int, light: bool = False) -> Image.Image:
    """Draws what `tmux capture-pane -e` printed. `light` is the terminal's own background."""
    screen = pyte.Screen(columns, rows)
    pyte.Stream(screen).feed(capture.rstrip("\n").replace("\n", "\r\n"))
    fonts = [ImageFont.truetype(name, FONT_SIZE) for name in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]
    ink, paper = ("202020", "ffffff") if light else ("d0d0d0", "101010")
    image = Image.new("RGB", (columns * CELL_WIDTH, rows * CELL_HEIGHT))
    draw = ImageDraw.Draw(image)
    for row in range(rows):
        for column in range(columns):
            cell = screen.buffer[row][column]
            front = "#" + (ink if cell.fg == "default" else NAMED.get(cell.fg, cell.fg))
            back = "#" + (paper if cell.bg == "default" else NAMED.get(cell.bg, cell.bg))
            if cell.reverse:
                front, back = back, front
            x, y = column * CELL_WIDTH, row * CELL_HEIGHT
            draw.rectangle((x, y, x + CELL_WIDTH, y + CELL_HEIGHT), back)
            draw.text((x, y), cell.data, front, fonts[cell.bold])
            for wanted, height in ((cell.underscore, CELL_HEIGHT - 2), (cell.strikethrough, CELL_HEIGHT // 2)):
                if wanted:
                    draw.line((x, y + height, x + CELL_WIDTH, y + height), front)
    return image


def play(arguments: list[str], keys: list[str], columns: int, rows: int) -> str:
    """The screen after `keys`, named as tmux names them, in a game with a scratch home."""
    with tempfile.TemporaryDirectory() as home:
        def tmux(*words: str) -> str:
            command = ["tmux", "-u", "-f", os.devnull, "-S", f"{home}/socket", *words]
            return subprocess.run(command, check=True, capture_output=True, text=True).stdout

        program = str(ROOT / "target/release/sudoku-tui")
        tmux("new-session", "-d", "-x", str(columns), "-y", str(rows), "env", f"SUDOKU_TUI_HOME={home}", program, *arguments)
        try:
            for key in ["", *keys]:
                tmux("send-keys", key)
                time.sleep(0.3)
            return tmux("capture-pane", "-p", "-e", "-N")
        finally:
            tmux("kill-server")
            time.sleep(0.2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "docs/hint.png")
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--keys", default="h h h")
    parser.add_argument("arguments", nargs="*", default=["--theme", "dark", str(ROOT / "saves/chain-ahead.json")])
    options = parser.parse_args()
    columns, rows = map(int, options.size.split("x"))
    render(play(options.arguments, options.keys.split(), columns, rows), columns, rows).save(options.out, optimize=True)


if __name__ == "__main__":
    main()
