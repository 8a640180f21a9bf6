"""Volume warnings."""

from collections import Counter

from chartsift.schema.metrics import RunMetrics
from chartsift.validation.trends import detect_volume_drops


def test_a_drop_in_volume_or_yield_warns():
    usual = [RunMetrics(read=1000, rows=Counter(notes=1000, smoking=300))] * 3
    assert detect_volume_drops(RunMetrics(read=900, rows=Counter(smoking=250)), usual) == []
    assert detect_volume_drops(RunMetrics(read=900, rows=Counter(smoking=9)), usual) == [
        "smoking rows fell to 9, where earlier nights suggest 270"
    ]
    assert detect_volume_drops(RunMetrics(), usual) == ["notes read fell to 0, where earlier nights suggest 1,000"]
