title: Trimming the mean
macros: macros.tex
bibliography: [content/sources.bib]
pdf:
  paper.pdf: [index.md]
docx:
  paper.docx: [index.md]
