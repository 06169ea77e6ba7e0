package bibtex

// workTypes gives CSL's type for each of BibTeX's and biblatex's. Any other, such as misc, has none.
var workTypes = map[string]string{
	"article": "article-journal", "periodical": "article-journal", "suppperiodical": "article-journal",
	"book": "book", "mvbook": "book", "collection": "book", "mvcollection": "book", "proceedings": "book", "mvproceedings": "book",
	"reference": "book", "mvreference": "book", "manual": "book", "booklet": "pamphlet",
	"inbook": "chapter", "bookinbook": "chapter", "incollection": "chapter", "suppbook": "chapter", "suppcollection": "chapter",
	"inproceedings": "paper-conference", "conference": "paper-conference", "inreference": "entry-encyclopedia",
	"thesis": "thesis", "mastersthesis": "thesis", "phdthesis": "thesis", "report": "report", "techreport": "report", "unpublished": "manuscript",
	"online": "webpage", "electronic": "webpage", "www": "webpage", "patent": "patent", "software": "software", "dataset": "dataset", "data": "dataset",
	"artwork": "graphic", "image": "graphic", "audio": "song", "music": "song", "movie": "motion_picture", "video": "motion_picture",
	"jurisdiction": "legal_case", "legislation": "legislation", "legal": "treaty", "standard": "standard",
	"letter": "personal_communication", "performance": "speech", "review": "review",
	// as Mendeley writes them
	"book_section": "chapter", "magazine_article": "article-magazine", "newspaper_article": "article-newspaper", "web_page": "webpage", "film": "motion_picture",
}

// plainFields lists the fields that give each variable as they are.
var plainFields = map[string][]string{
	"edition": {"edition"}, "version": {"version"}, "chapter-number": {"chapter"}, "number-of-volumes": {"volumes"}, "number-of-pages": {"pagetotal"},
	"event-title": {"eventtitle"}, "event-place": {"venue"}, "original-publisher": {"origpublisher"}, "container-title-short": {"shortjournal"},
	"ISBN": {"isbn"}, "ISSN": {"issn"}, "PMID": {"pmid"}, "PMCID": {"pmcid"}, "call-number": {"library"}, "citation-label": {"shorthand", "label"},
	"abstract": {"abstract"}, "annote": {"annotation", "annote"}, "keyword": {"keywords"},
}

var genres = map[string]string{"mastersthesis": "Master’s thesis", "phdthesis": "PhD thesis"}

// localizationKeys are words that biblatex spells out.
var localizationKeys = map[string]string{
	"mathesis": "Master’s thesis", "phdthesis": "PhD thesis", "candthesis": "Candidate thesis", "techreport": "technical report",
	"resreport": "research report", "software": "computer software", "datacd": "CD-ROM", "audiocd": "audio CD",
	"patent": "patent", "patentde": "German patent", "patenteu": "European patent", "patentfr": "French patent", "patentuk": "British patent",
	"patentus": "U.S. patent", "patreq": "patent request", "patreqde": "German patent request", "patreqeu": "European patent request",
	"patreqfr": "French patent request", "patrequk": "British patent request", "patrequs": "U.S. patent request",
	"newseries": "New series", "oldseries": "Old series", "inpreparation": "in preparation", "inpress": "in press", "prepublished": "pre-published",
}

var editorRoles = map[string]string{"editor": "editor", "compiler": "compiler", "director": "director", "organizer": "organizer"}

var archives = map[string]string{
	"arxiv": "https://arxiv.org/abs/", "jstor": "https://www.jstor.org/stable/", "pubmed": "https://www.ncbi.nlm.nih.gov/pubmed/",
	"googlebooks": "https://books.google.com?id=", "hdl": "https://hdl.handle.net/",
}

// languages has babel's names for those whose rules of case matter. Titles in any other keep their case.
var languages = map[string]string{
	"english": "en-US", "american": "en-US", "usenglish": "en-US", "british": "en-GB", "ukenglish": "en-GB",
	"canadian": "en-CA", "australian": "en-AU", "newzealand": "en-NZ", "turkish": "tr",
}
