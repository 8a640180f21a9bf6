from dataclasses import fields

import pytest

from chartsift.schema.findings import FINDING_CLASSES
from chartsift.schema.tables import FINDING_TABLES


@pytest.mark.parametrize(("finding_class", "table"), list(zip(FINDING_CLASSES, FINDING_TABLES, strict=True)))
def test_findings_have_the_columns_of_their_tables(finding_class, table):
    finding = finding_class(**dict.fromkeys(field.name for field in fields(finding_class)))
    assert finding.table_name == table.name
    assert list(finding.to_dict()) == [column.name.removesuffix("_offset") for column in table.value_columns]
