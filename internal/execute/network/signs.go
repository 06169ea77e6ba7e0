package network

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// drivers are packages that are loaded only to talk to a server. Those for HTTP come with too many others to tell anything.
var drivers = strings.Fields(`psycopg psycopg2 psycopg2-binary asyncpg pg8000 pymysql mysqlclient mysql-connector-python mariadb pyodbc pymssql
	oracledb cx-oracle pymongo redis snowflake-connector-python google-cloud-bigquery clickhouse-connect trino adbc-driver-postgresql connectorx
	rpostgres rpostgresql rmariadb rmysql odbc rodbc rjdbc roracle mongolite bigrquery googlesheets4`)

const scheme = `(?:https?|s?ftp|s3a?|gs|az|abfss?|wss?|postgres(?:ql)?|mysql|mariadb|mssql|oracle|mongodb|redis|snowflake|clickhouse|trino)(?:\+\w+)?://`

var (
	comment = lazy.Pattern(`(?m)(?:^|\s)(?:#|//)\s.*$|https?://www\.w3\.org`)
	// client finds a program at the start of a command, or a call that sends a request.
	client = lazy.Pattern(`(?m)(?:^|[|;&(!"'=]|\b(?:exec|then|do)\s|=\S*\s)\s*(?:[\w./]*/)?(?:psql|pg_dump|mysql|mysqldump|mariadb|sqlcmd|sqlplus|mongosh|mongoexport|redis-cli|clickhouse-client|snowsql|bq|gsutil|aws|curl|wget|ssh|scp|sftp|rclone)(?:\s+[-"'$<\w]|["'],\s*["']-)` +
		`|\b(?:(?:requests|httpx)\.(?:get|post|request|Session|Client|AsyncClient)|urlopen|urlretrieve|create_connection|HTTPS?Connection|boto3\.\w+|download\.file|socketConnection|req_perform|curl_fetch_\w+|curl_download|GET|POST|Downloads\.download|HTTP\.get|await fetch)\(`)
	// fetched finds an address that a line reads from or keeps for that. One that it only prints is no sign.
	fetched = lazy.Pattern(`(?i)(?:read|load|fetch|connect|engine|open|fromJSON|ur[li]|dsn|endpoint)[\w.]*["']?\s*(?:\(|=|:|<-)[^\n]{0,40}?` + scheme)
	address = lazy.Pattern(`^(?:jdbc:)?` + scheme)
)

// IsLikely reports whether a step seems to reach the network, by its code, the packages that it loaded and the values of the variables that it names.
func IsLikely(code, packages, values []string) bool {
	isDriver := func(name string) bool {
		return slices.Contains(drivers, strings.ToLower(strings.ReplaceAll(name, "_", "-")))
	}
	usesClient := func(text string) bool {
		text = comment().ReplaceAllString(text, "")
		return client().MatchString(text) || fetched().MatchString(text)
	}
	return slices.ContainsFunc(packages, isDriver) || slices.ContainsFunc(code, usesClient) || slices.ContainsFunc(values, address().MatchString)
}
