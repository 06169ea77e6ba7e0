# A paper with every block, on synthetic data.
bibliography: works.bib
data:
  rows: rows.csv
docx:
  paper.docx: [index.md]
