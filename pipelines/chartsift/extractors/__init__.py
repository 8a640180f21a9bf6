"""Extractors of substance use, conditions, occupations and site entities. `base` defines their protocol."""
