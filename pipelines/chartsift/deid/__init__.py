"""De-identification.

`recognizers` find identifiers by rule, `analyzer` combines them with the model's predictions, and `redactor` replaces
them. `keys` and `pseudonyms` derive ids and date shifts from the site's secret.
"""
