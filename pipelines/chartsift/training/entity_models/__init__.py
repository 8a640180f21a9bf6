"""Train a site's entity model: a CRF, a BiLSTM-CRF or a transformer."""
