"""The HTML report in real Chromium, which must be on PATH. As a package, these tests share one browser."""
