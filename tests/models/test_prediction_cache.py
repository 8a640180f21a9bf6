from chartsift.models.prediction_cache import CachedTagger
from chartsift.models.tagger import Passage, PassagePredictions
from chartsift.schema.mentions import Mention


class RecordingTagger:
    def __init__(self):
        self.passages = []

    def predict(self, passages):
        self.passages += passages
        return [PassagePredictions([Mention(start, end, "kind", text, 1.0)], []) for text, start, end, _ in passages]


def test_passage_is_tagged_once_unless_its_context_or_terms_differ():
    first = Passage("Smokes.", 0, 7)
    others = [Passage("Father > Smokes.", 9, 16), first._replace(term_ranges=((0, 6),)), first._replace(end=6)]
    recorder = RecordingTagger()
    tagger = CachedTagger(recorder)
    for batch in ([first, first], [*others, first, others[0]]):
        assert tagger.predict(batch) == RecordingTagger().predict(batch)
    assert recorder.passages == [first, *others]


def test_least_recently_used_passage_is_evicted():
    recorder = RecordingTagger()
    tagger = CachedTagger(recorder, max_size=2)
    for texts in ("ab", "a", "c", "ab", "defg"):
        assert len(tagger.predict([Passage(text, 0, 1) for text in texts])) == len(texts)
    assert "".join(passage.text for passage in recorder.passages) == "abcbdefg"
