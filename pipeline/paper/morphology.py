"""The paper's classical boulder and trace extractor (section 2.1).

Numbers are its own unless noted.
"""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from skimage.morphology import skeletonize

from pipeline.reporting.figures.page import panels

EXPECTED_COVERAGE_PERCENT = {"boulder": (0.5, 3.0), "trace": (0.1, 2.0)}
BILATERAL_DIAMETER_PX = 9  # not given in the paper
HOUGH_VOTES = 5  # nor is this
HIGH_PASS = np.array([[-1, -1, -1], [-1, 9, -1], [-1, -1, -1]], np.float32)


@dataclass(frozen=True)
class Extraction:
    """The images that the extractor makes on its way, one for each panel of the paper's figure."""

    original: NDArray
    enhanced: NDArray
    boulder: NDArray
    high_pass: NDArray
    trace: NDArray

    @classmethod
    def of(cls, grey: NDArray) -> "Extraction":
        """Run the extractor on an image in eight bits."""
        enhanced, high_pass = enhance_boulders(grey), trace_candidates(grey)
        return cls(
            grey, enhanced, detect_boulders(enhanced), high_pass, detect_traces(grey, high_pass)
        )

    def coverage(self) -> dict[str, tuple[float, bool]]:
        """Percent of the image under each feature, and whether that is in the expected range."""
        shares = {
            name: 100 * float(getattr(self, name).mean()) for name in EXPECTED_COVERAGE_PERCENT
        }
        return {
            name: (shares[name], low <= shares[name] <= high)
            for name, (low, high) in EXPECTED_COVERAGE_PERCENT.items()
        }

    def draw(self, path: Path) -> None:
        """Draw the six panels to an image file."""
        result = cv2.cvtColor(self.original, cv2.COLOR_GRAY2RGB)
        result[self.trace] = (0, 255, 0)
        contours, _ = cv2.findContours(
            self.boulder.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
        )
        cv2.drawContours(result, contours, -1, (255, 0, 0))
        titles = (
            "Original",
            "Enhanced boulder",
            "Boulder detection",
            "High-pass trace",
            "Trace detection",
            "Integrated result",
        )
        with panels(path, len(titles), inches=(3.6, 3.4)) as axes:
            for axis, letter, title, image in zip(
                axes, "abcdef", titles, (*vars(self).values(), result), strict=True
            ):
                axis.imshow(image, cmap="gray")
                axis.set(title=f"({letter}) {title}", xticks=[], yticks=[])


def _ellipse(size_px: int) -> NDArray:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (size_px, size_px))


def enhance_boulders(grey: NDArray) -> NDArray:
    """The image equalised, smoothed and darkened towards its edges."""
    smooth = cv2.bilateralFilter(
        cv2.createCLAHE(3.0, (2, 2)).apply(grey), BILATERAL_DIAMETER_PX, 85, 85
    )
    y, x = (np.linspace(-1, 1, length) for length in grey.shape)
    focus = np.exp(-(x**2 + y[:, None] ** 2) / (2 * 0.3**2))
    return (smooth * (0.7 + 0.3 * focus)).astype(np.uint8)


def detect_boulders(enhanced: NDArray) -> NDArray:
    """A mask of the dark, closed shapes that cover less than 5% of the image.

    The paper does not say which side of 5% is kept; its expected coverage says below.
    """
    binary = cv2.adaptiveThreshold(
        enhanced, 255, cv2.ADAPTIVE_THRESH_GAUSSIAN_C, cv2.THRESH_BINARY_INV, 15, 5
    )
    edges = cv2.morphologyEx(binary, cv2.MORPH_GRADIENT, _ellipse(9))
    contours, _ = cv2.findContours(edges, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    kept = [contour for contour in contours if cv2.contourArea(contour) <= 0.05 * enhanced.size]
    return cv2.drawContours(np.zeros_like(enhanced), kept, -1, (1,), cv2.FILLED) > 0


def trace_candidates(grey: NDArray) -> NDArray:
    """A mask of the strongest gradients in the sharpened image."""
    sharp = cv2.filter2D(grey.astype(np.float32), -1, HIGH_PASS)
    gradients = np.mean(
        [cv2.morphologyEx(sharp, cv2.MORPH_GRADIENT, _ellipse(size)) for size in (3, 5, 7)], axis=0
    )
    magnitude = np.hypot(
        *(cv2.Sobel(gradients, cv2.CV_32F, *order, ksize=9) for order in ((1, 0), (0, 1)))
    )
    return magnitude > np.percentile(magnitude, 85)


def wolf_threshold(grey: NDArray, window_px: int = 5, k: float = 0.05) -> NDArray:
    """Wolf and Jolion's local threshold."""
    image = grey.astype(np.float64)
    mean, square = (cv2.blur(values, (window_px, window_px)) for values in (image, image**2))
    spread = np.sqrt((square - mean**2).clip(min=0))
    return mean - k * (1 - spread / (spread.max() or 1)) * (mean - image.min())


def detect_traces(grey: NDArray, candidates: NDArray) -> NDArray:
    """A mask of thin lines: the dark candidates that join up into straight segments."""
    thin = ((grey < wolf_threshold(grey)) & candidates).view(np.uint8)
    joined = cv2.morphologyEx(thin, cv2.MORPH_CLOSE, _ellipse(2))
    segments = cv2.HoughLinesP(joined, 1, np.pi / 180, HOUGH_VOTES, minLineLength=3, maxLineGap=1)
    lines = np.zeros_like(grey)
    if segments is not None:
        cv2.polylines(lines, list(segments.reshape(-1, 2, 2)), False, (1,))
    return skeletonize(lines > 0)
