"""Word lists in workbooks that xlwt and odfpy wrote."""

import pytest
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

SHEETS = {
    "Arctic": [("Word", "Clue"), ("Polar bear", "White hunter"), ("Walrus", "Tusks & <whiskers>")],
    "Fiesta": [("Word", "Clue"), ("Piñata", "Full of sweets"), (1984, "Orwell's year")],
}


def write_xls(path):
    book = xlwt.Workbook()
    for name, rows in SHEETS.items():
        sheet = book.add_sheet(name)
        for row, values in enumerate(rows):
            for column, value in enumerate(values):
                sheet.write(row, column, value)
    book.save(path)


def write_ods(path):
    book = OpenDocumentSpreadsheet()
    for name, rows in SHEETS.items():
        table = Table(name=name)
        for values in rows:
            row = TableRow(parent=table)
            for value in values:
                kind = {"valuetype": "string"} if isinstance(value, str) else {"valuetype": "float", "value": value}
                TableCell(parent=row, **kind).addElement(P(text=str(value)))
        book.spreadsheet.addElement(table)
    book.save(path)


@pytest.mark.parametrize(("path", "write"), [("lists.xls", write_xls), ("lists.ods", write_ods)])
def test_each_sheet_is_a_titled_list(forge, path, write):
    write(path)
    read = forge.json("words", path, "--json")
    lists = {
        found["title"]: [(word["word"], word["display"], word["clue"]) for word in found["words"]]
        for found in read["lists"]
    }
    assert lists == {
        "Arctic": [("POLARBEAR", "Polar bear", "White hunter"), ("WALRUS", "Walrus", "Tusks & <whiskers>")],
        "Fiesta": [("PIÑATA", "Piñata", "Full of sweets"), ("1984", "1984", "Orwell's year")],
    }
    assert read["warnings"] == []
