from chartsift.text.cache import BoundedCache


def test_cache_computes_each_key_once_and_stays_bounded():
    computed_keys = []
    cache = BoundedCache(lambda key: computed_keys.append(key) or key.upper(), max_size=2)
    assert [cache[key] for key in "abacc"] == list("ABACC")
    assert computed_keys == list("abc")
    assert len(cache) <= 2
