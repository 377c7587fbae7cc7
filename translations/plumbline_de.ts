<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>Core</name>
    <message>
      <source>"%1" is not a time zone. Use a name such as Europe/Berlin or UTC.</source>
      <translation>„%1“ ist keine Zeitzone. Verwenden Sie einen Namen wie Europe/Berlin oder UTC.</translation>
    </message>
    <message>
      <source>"%1" is not a time. Write 2026-03-04, 2026-03-04T18:30 or epoch milliseconds.</source>
      <translation>„%1“ ist keine Zeitangabe. Schreiben Sie 2026-03-04, 2026-03-04T18:30 oder Epoch-Millisekunden.</translation>
    </message>
    <message>
      <source>"%1" is not an encoding. Use a name such as GBK, Shift_JIS or CP1252.</source>
      <translation>„%1“ ist keine Zeichenkodierung. Verwenden Sie einen Namen wie GBK, Shift_JIS oder CP1252.</translation>
    </message>
    <message>
      <source>%1 (%2 statements)</source>
      <translation>%1 (%2 Anweisungen)</translation>
    </message>
    <message>
      <source>%1 (%2 values)</source>
      <translation>%1 (%2 Werte)</translation>
    </message>
    <message>
      <source>%1 GB-%2</source>
      <translation>%1 GB-%2</translation>
    </message>
    <message>
      <source>%1 GB-hours</source>
      <translation>%1 GB-Stunden</translation>
    </message>
    <message>
      <source>%1 GB-minutes</source>
      <translation>%1 GB-Minuten</translation>
    </message>
    <message>
      <source>%1 GB-seconds</source>
      <translation>%1 GB-Sekunden</translation>
    </message>
    <message>
      <source>%1 Spark jobs completed, but their ends are missing.</source>
      <translation>%1 Spark-Jobs wurden abgeschlossen, doch ihr Ende fehlt.</translation>
    </message>
    <message>
      <source>%1 Spark jobs failed before the application went on.</source>
      <translation>%1 Spark-Jobs schlugen fehl, bevor die Anwendung weiterlief.</translation>
    </message>
    <message>
      <source>%1 a host</source>
      <translation>%1 je Host</translation>
    </message>
    <message>
      <source>%1 against %2</source>
      <translation>%1 gegenüber %2</translation>
    </message>
    <message>
      <source>%1 and %2 more</source>
      <translation>%1 und %2 weitere</translation>
    </message>
    <message>
      <source>%1 and %3 more: %2</source>
      <translation>%1 und %3 weitere: %2</translation>
    </message>
    <message>
      <source>%1 attempt failed, which is %2 of the number of tasks (%3).</source>
      <translation>%1 Versuch schlug fehl, das sind %2 der Zahl der Tasks (%3).</translation>
    </message>
    <message>
      <source>%1 attempts failed, which is %2 of the number of tasks (%3).</source>
      <translation>%1 Versuche schlugen fehl, das sind %2 der Zahl der Tasks (%3).</translation>
    </message>
    <message>
      <source>%1 broadcast %2 of %3 to every executor.</source>
      <translation>%1 sendete %2 aus %3 per Broadcast an jeden Executor.</translation>
    </message>
    <message>
      <source>%1 called the Python function %2 once for each of %3 rows of %4.</source>
      <translation>%1 rief die Python-Funktion %2 für jede der %3 Zeilen aus %4 einzeln auf.</translation>
    </message>
    <message>
      <source>%1 cannot be read. %2</source>
      <translation>%1 kann nicht gelesen werden. %2</translation>
    </message>
    <message>
      <source>%1 carried %2 at %3.</source>
      <translation>%1 übertrug %2 mit %3.</translation>
    </message>
    <message>
      <source>%1 carried only %2, too little to judge the network by.</source>
      <translation>%1 übertrug nur %2, zu wenig, um das Netzwerk zu beurteilen.</translation>
    </message>
    <message>
      <source>%1 cheaper</source>
      <translation>%1 günstiger</translation>
    </message>
    <message>
      <source>%1 compared every row of %2 with every row of %3, which makes %4 pairs.</source>
      <translation>%1 hat jede Zeile von %2 mit jeder Zeile von %3 verglichen, also %4 Paare.</translation>
    </message>
    <message>
      <source>%1 core in place of %2: %3, %4.</source>
      <translation>%1 Kern statt %2: %3, %4.</translation>
    </message>
    <message>
      <source>%1 core-%2</source>
      <translation>%1 Kern-%2</translation>
    </message>
    <message>
      <source>%1 core-hours</source>
      <translation>%1 Kernstunden</translation>
    </message>
    <message>
      <source>%1 core-minutes</source>
      <translation>%1 Kernminuten</translation>
    </message>
    <message>
      <source>%1 core-seconds</source>
      <translation>%1 Kernsekunden</translation>
    </message>
    <message>
      <source>%1 cores in place of %2: %3, %4.</source>
      <translation>%1 Kerne statt %2: %3, %4.</translation>
    </message>
    <message>
      <source>%1 covers too few days to give a daily run a baseline. Ask for the last 30 days.</source>
      <translation>%1 umfasst zu wenige Tage für die Baseline eines täglichen Laufs. Fordern Sie die letzten 30 Tage an.</translation>
    </message>
    <message>
      <source>%1 damaged lines were left out, the first being line %2.</source>
      <translation>%1 beschädigte Zeilen wurden ausgelassen, als erste Zeile %2.</translation>
    </message>
    <message>
      <source>%1 days</source>
      <translation>%1 Tage</translation>
    </message>
    <message>
      <source>%1 did not finish.</source>
      <translation>%1 wurde nicht abgeschlossen.</translation>
    </message>
    <message>
      <source>%1 did not spill.</source>
      <translation>%1 hat nichts ausgelagert.</translation>
    </message>
    <message>
      <source>%1 drifted from %2 to %3, starting on %4.</source>
      <translation>%1 veränderte sich ab %4 allmählich von %2 auf %3.</translation>
    </message>
    <message>
      <source>%1 drifted from %2 to %3, starting with batch %4.</source>
      <translation>%1 veränderte sich ab Batch %4 allmählich von %2 auf %3.</translation>
    </message>
    <message>
      <source>%1 during %2.</source>
      <translation>%1, und zwar in %2.</translation>
    </message>
    <message>
      <source>%1 events were left out as cut off or damaged.</source>
      <translation>%1 Ereignisse wurden als abgeschnitten oder beschädigt ausgelassen.</translation>
    </message>
    <message>
      <source>%1 failures avoided</source>
      <translation>%1 Fehlschläge vermieden</translation>
    </message>
    <message>
      <source>%1 fell from %2 to %3 on %4.</source>
      <translation>%1 fiel am %4 von %2 auf %3.</translation>
    </message>
    <message>
      <source>%1 fell from %2 to %3 with batch %4.</source>
      <translation>%1 sank mit Batch %4 von %2 auf %3.</translation>
    </message>
    <message>
      <source>%1 findings are worth acting on.</source>
      <translation>Bei %1 Befunden lohnt es sich zu handeln.</translation>
    </message>
    <message>
      <source>%1 gives Python its rows in batches.</source>
      <translation>%1 übergibt die Zeilen gebündelt an Python.</translation>
    </message>
    <message>
      <source>%1 has %2 partitions; the limit is %3.</source>
      <translation>%1 hat %2 Partitionen; der Grenzwert ist %3.</translation>
    </message>
    <message>
      <source>%1 has an older format, and could not be brought up to date.</source>
      <translation>%1 hat ein älteres Format und konnte nicht aktualisiert werden.</translation>
    </message>
    <message>
      <source>%1 has no effect: it is spelt %2.</source>
      <translation>%1 hat keine Wirkung: Die richtige Schreibweise ist %2.</translation>
    </message>
    <message>
      <source>%1 has no end. It was still running, or a part of its history is missing.</source>
      <translation>%1 hat kein Ende. Die Ausführung lief noch, oder ein Teil des Verlaufs fehlt.</translation>
    </message>
    <message>
      <source>%1 has no runs on %2. If it ran then, ask for those days' logs.</source>
      <translation>%1 hat keine Läufe am %2. Falls es dann lief, fordern Sie die Logs dieser Tage an.</translation>
    </message>
    <message>
      <source>%1 held %2 rows of its right side in memory, for %3 on its left.</source>
      <translation>%1 hielt %2 Zeilen der rechten Seite im Speicher, bei %3 auf der linken.</translation>
    </message>
    <message>
      <source>%1 holds the secret for pseudonyms, and the output would replace it. Choose another name.</source>
      <translation>%1 enthält das Geheimnis für Pseudonyme, und die Ausgabe würde es ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>%1 idle</source>
      <translation>%1 im Leerlauf</translation>
    </message>
    <message>
      <source>%1 is a case file or another database, and the output would replace it. Choose another name.</source>
      <translation>%1 ist eine Falldatei oder eine andere Datenbank und würde durch die Ausgabe ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>%1 is an input, and the output would replace it. Choose another name.</source>
      <translation>%1 ist eine Eingabe und würde durch die Ausgabe ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>%1 is falling behind its input.</source>
      <translation>%1 hält mit der Eingabe nicht Schritt.</translation>
    </message>
    <message>
      <source>%1 is gone, which saves %2.</source>
      <translation>%1 ist entfallen, das spart %2.</translation>
    </message>
    <message>
      <source>%1 is in the log of a Delta table, which the output would damage. Choose another folder.</source>
      <translation>%1 liegt im Log einer Delta-Tabelle, das die Ausgabe beschädigen würde. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>%1 is in the metadata of an Iceberg table, which the output could damage. Choose another folder.</source>
      <translation>%1 liegt in den Metadaten einer Iceberg-Tabelle, die die Ausgabe beschädigen könnte. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>%1 is new and takes %2. The run as a whole grew by %3.</source>
      <translation>%1 ist neu und dauert %2. Der gesamte Lauf wurde um %3 länger.</translation>
    </message>
    <message>
      <source>%1 is new, and adds %2.</source>
      <translation>%1 ist neu und kostet zusätzlich %2.</translation>
    </message>
    <message>
      <source>%1 is not a Kudu, Iceberg, Delta or ACID table, so %2 will fail.</source>
      <translation>%1 ist keine Kudu-, Iceberg-, Delta- oder ACID-Tabelle, daher schlägt %2 fehl.</translation>
    </message>
    <message>
      <source>%1 is not a Plumbline case file. It was left as it is.</source>
      <translation>%1 ist keine Plumbline-Falldatei. Die Datei blieb unverändert.</translation>
    </message>
    <message>
      <source>%1 is not an interval that Delta accepts, such as 'interval 30 days'.</source>
      <translation>%1 ist kein Intervall, das Delta akzeptiert, wie etwa 'interval 30 days'.</translation>
    </message>
    <message>
      <source>%1 is not known to be a Kudu, Iceberg, Delta or ACID table, as %2 needs.</source>
      <translation>%1 ist nicht als Kudu-, Iceberg-, Delta- oder ACID-Tabelle bekannt, was %2 voraussetzt.</translation>
    </message>
    <message>
      <source>%1 is partitioned by %2, which the filter does not use. If the rows that you want lie in known partitions, add a condition on %2 itself. If not, sort the table's files by the filtered columns.</source>
      <translation>%1 ist nach %2 partitioniert, was der Filter nicht nutzt. Liegen die gesuchten Zeilen in bekannten Partitionen, ergänzen Sie eine Bedingung direkt auf %2. Sortieren Sie andernfalls die Dateien der Tabelle nach den gefilterten Spalten.</translation>
    </message>
    <message>
      <source>%1 jobs</source>
      <translation>%1 Jobs</translation>
    </message>
    <message>
      <source>%1 join conditions</source>
      <translation>%1 Join-Bedingungen</translation>
    </message>
    <message>
      <source>%1 joins</source>
      <translation>%1 Joins</translation>
    </message>
    <message>
      <source>%1 longer</source>
      <translation>%1 länger</translation>
    </message>
    <message>
      <source>%1 made %2 rows by joining %3 rows of %4 with %5 rows of %6.</source>
      <translation>%1 erzeugte %2 Zeilen durch den Join von %3 Zeilen aus %4 mit %5 Zeilen aus %6.</translation>
    </message>
    <message>
      <source>%1 makes %2 once it has read all of its right side, %3.</source>
      <translation>%1 erzeugt %2, sobald die rechte Seite, %3, ganz gelesen ist.</translation>
    </message>
    <message>
      <source>%1 minor findings are not listed.</source>
      <translation>%1 geringfügige Befunde sind nicht aufgeführt.</translation>
    </message>
    <message>
      <source>%1 more are in the JSON format.</source>
      <translation>%1 weitere stehen im JSON-Format.</translation>
    </message>
    <message>
      <source>%1 more expensive</source>
      <translation>%1 teurer</translation>
    </message>
    <message>
      <source>%1 more files had trouble. The report lists them.</source>
      <translation>Bei %1 weiteren Dateien gab es Probleme. Der Bericht führt sie auf.</translation>
    </message>
    <message>
      <source>%1 more findings rank below these.</source>
      <translation>%1 weitere Befunde stehen im Rang dahinter.</translation>
    </message>
    <message>
      <source>%1 more go away with their causes.</source>
      <translation>%1 weitere entfallen mit ihren Ursachen.</translation>
    </message>
    <message>
      <source>%1 needs an object of limits.</source>
      <translation>%1 braucht ein Objekt mit Grenzwerten.</translation>
    </message>
    <message>
      <source>%1 never removes a row from its state, which grew from %2 to %3 rows in %4.</source>
      <translation>%1 entfernt nie eine Zeile aus dem Zustand, der in %4 von %2 auf %3 Zeilen wuchs.</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>%1 of %2 attempts failed on %3, against %4 on the other hosts.</source>
      <translation>%1 von %2 Versuchen schlugen auf %3 fehl, gegenüber %4 auf den anderen Hosts.</translation>
    </message>
    <message>
      <source>%1 of %2 must be a number, 0 or more, with no quotes or unit.</source>
      <translation>%1 von %2 muss eine Zahl ab 0 sein, ohne Anführungszeichen und Einheit.</translation>
    </message>
    <message>
      <source>%1 of %2 profiles could not be read. The first: %3</source>
      <translation>%1 von %2 Profilen konnten nicht gelesen werden. Das erste: %3</translation>
    </message>
    <message>
      <source>%1 of memory</source>
      <translation>%1 Speicher</translation>
    </message>
    <message>
      <source>%1 of run time</source>
      <translation>%1 Laufzeit</translation>
    </message>
    <message>
      <source>%1 of task time</source>
      <translation>%1 Task-Zeit</translation>
    </message>
    <message>
      <source>%1 of the %2 runs: the one described above, then the latest</source>
      <translation>%1 der %2 Läufe: der oben beschriebene, dann die neuesten</translation>
    </message>
    <message>
      <source>%1 of the queries used more than that MEM_LIMIT, and would spill or fail.</source>
      <translation>%1 der Abfragen brauchten mehr als dieses MEM_LIMIT und würden auslagern oder fehlschlagen.</translation>
    </message>
    <message>
      <source>%1 of them ran on %2.</source>
      <translation>%1 davon liefen auf %2.</translation>
    </message>
    <message>
      <source>%1 of them read nothing.</source>
      <translation>%1 davon lasen nichts.</translation>
    </message>
    <message>
      <source>%1 of those timed out.</source>
      <translation>Bei %1 davon lief die Wartezeit ab.</translation>
    </message>
    <message>
      <source>%1 of what they held went to runs that were slow for one reason (%2). Fix that first.</source>
      <translation>%1 des Belegten entfielen auf Läufe, die aus demselben Grund langsam waren (%2). Beheben Sie zuerst diesen.</translation>
    </message>
    <message>
      <source>%1 on %2</source>
      <translation>%1 auf %2</translation>
    </message>
    <message>
      <source>%1 or %2</source>
      <translation>%1 oder %2</translation>
    </message>
    <message>
      <source>%1 or later</source>
      <translation>%1 oder später</translation>
    </message>
    <message>
      <source>%1 or more</source>
      <translation>%1 oder mehr</translation>
    </message>
    <message>
      <source>%1 other runs in the case held it meanwhile.</source>
      <translation>Währenddessen belegten ihn %1 andere Läufe des Falls.</translation>
    </message>
    <message>
      <source>%1 other settings changed.</source>
      <translation>%1 weitere Einstellungen haben sich geändert.</translation>
    </message>
    <message>
      <source>%1 others</source>
      <translation>%1 weitere</translation>
    </message>
    <message>
      <source>%1 passed on %2 of its %3 rows without merging them.</source>
      <translation>%1 gab %2 seiner %3 Zeilen weiter, ohne sie zusammenzufassen.</translation>
    </message>
    <message>
      <source>%1 per day</source>
      <translation>%1 pro Tag</translation>
    </message>
    <message>
      <source>%1 queries</source>
      <translation>%1 Abfragen</translation>
    </message>
    <message>
      <source>%1 read %2 columns.</source>
      <translation>%1 hat %2 Spalten gelesen.</translation>
    </message>
    <message>
      <source>%1 read %2 of its %3 from other hosts.</source>
      <translation>%1 las %2 seiner %3 von anderen Hosts.</translation>
    </message>
    <message>
      <source>%1 read %2 rows, and its filters dropped %3 of them.</source>
      <translation>%1 las %2 Zeilen, und seine Filter verwarfen %3 davon.</translation>
    </message>
    <message>
      <source>%1 read %3 files with a mean size of %2.</source>
      <translation>%1 hat %3 Dateien mit einer mittleren Größe von %2 gelesen.</translation>
    </message>
    <message>
      <source>%1 record was spilled, or %2 the output records. Sorting alone needs 2×.</source>
      <translation>%1 Datensatz wurde ausgelagert, also %2 so viele wie ausgegeben. Das Sortieren allein braucht 2×.</translation>
    </message>
    <message>
      <source>%1 records were spilled, or %2 the output records. Sorting alone needs 2×.</source>
      <translation>%1 Datensätze wurden ausgelagert, also %2 so viele wie ausgegeben. Das Sortieren allein braucht 2×.</translation>
    </message>
    <message>
      <source>%1 records were spilled.</source>
      <translation>%1 Datensätze wurden ausgelagert.</translation>
    </message>
    <message>
      <source>%1 returned %2 rows; the planner expected %3.</source>
      <translation>%1 lieferte %2 Zeilen; der Planer erwartete %3.</translation>
    </message>
    <message>
      <source>%1 rose from %2 to %3 on %4.</source>
      <translation>%1 stieg am %4 von %2 auf %3.</translation>
    </message>
    <message>
      <source>%1 rose from %2 to %3 with batch %4.</source>
      <translation>%1 stieg mit Batch %4 von %2 auf %3.</translation>
    </message>
    <message>
      <source>%1 rows</source>
      <translation>%1 Zeilen</translation>
    </message>
    <message>
      <source>%1 rows/s</source>
      <translation>%1 Zeilen/s</translation>
    </message>
    <message>
      <source>%1 runs ended this way.</source>
      <translation>%1 Läufe endeten so.</translation>
    </message>
    <message>
      <source>%1 saved so far</source>
      <translation>bisher %1 gespart</translation>
    </message>
    <message>
      <source>%1 scanned the table %2 times with the disk cache off.</source>
      <translation>%1 las die Tabelle %2-mal bei ausgeschaltetem Disk-Cache.</translation>
    </message>
    <message>
      <source>%1 sent %2 rows to each of %3 hosts, to join them with %4.</source>
      <translation>%1 sendete %2 Zeilen an jeden von %3 Hosts, für den Join mit %4.</translation>
    </message>
    <message>
      <source>%1 shorter</source>
      <translation>%1 kürzer</translation>
    </message>
    <message>
      <source>%1 shuffled %2 of %3 to join it with %4 of %5.</source>
      <translation>%1 verteilte %2 aus %3 per Shuffle, für den Join mit %4 aus %5.</translation>
    </message>
    <message>
      <source>%1 sources are incomplete or could not be read, so the report lacks what is missing there.</source>
      <translation>%1 Quellen sind unvollständig oder waren nicht lesbar; was dort fehlt, fehlt auch im Bericht.</translation>
    </message>
    <message>
      <source>%1 spilled %2 partitions to disk.</source>
      <translation>%1 lagerte %2 Partitionen auf die Platte aus.</translation>
    </message>
    <message>
      <source>%1 spilled %2 sorted runs to disk.</source>
      <translation>%1 lagerte %2 Sortierläufe auf die Platte aus.</translation>
    </message>
    <message>
      <source>%1 spilled 1 partition to disk.</source>
      <translation>%1 lagerte 1 Partition auf die Platte aus.</translation>
    </message>
    <message>
      <source>%1 spilled 1 sorted run to disk.</source>
      <translation>%1 lagerte 1 Sortierlauf auf die Platte aus.</translation>
    </message>
    <message>
      <source>%1 stages have such a task.</source>
      <translation>%1 Stages haben einen solchen Task.</translation>
    </message>
    <message>
      <source>%1 stages spilled.</source>
      <translation>%1 Stages lagerten Daten aus.</translation>
    </message>
    <message>
      <source>%1 statements do not parse, so their SQL was not reviewed.</source>
      <translation>%1 Anweisungen lassen sich nicht parsen, daher wurde ihr SQL nicht geprüft.</translation>
    </message>
    <message>
      <source>%1 statements each insert one row into %2.</source>
      <translation>%1 Anweisungen fügen je eine Zeile in %2 ein.</translation>
    </message>
    <message>
      <source>%1 stopped after %2, in %3.</source>
      <translation>%1 brach nach %2 ab, in %3.</translation>
    </message>
    <message>
      <source>%1 stopped after %2.</source>
      <translation>%1 brach nach %2 ab.</translation>
    </message>
    <message>
      <source>%1 tables</source>
      <translation>%1 Tabellen</translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation>%1 bis %2</translation>
    </message>
    <message>
      <source>%1 took %2 and is gone. The run as a whole saves %3.</source>
      <translation>%1 dauerte %2 und ist entfallen. Der gesamte Lauf spart %3.</translation>
    </message>
    <message>
      <source>%1 took %2 for %3 rows: %4 a thread.</source>
      <translation>%1 brauchte %2 für %3 Zeilen: %4 je Thread.</translation>
    </message>
    <message>
      <source>%1 took %2, and was replaced by %3, taking %4.</source>
      <translation>%1 dauerte %2 und wurde durch %3 mit einer Dauer von %4 ersetzt.</translation>
    </message>
    <message>
      <source>%1 took no measurable time.</source>
      <translation>%1 brauchte keine messbare Zeit.</translation>
    </message>
    <message>
      <source>%1 unused</source>
      <translation>%1 ungenutzt</translation>
    </message>
    <message>
      <source>%1 waited %2 for runtime filters.</source>
      <translation>%1 wartete %2 auf Laufzeitfilter.</translation>
    </message>
    <message>
      <source>%1 was cached and never read again.</source>
      <translation>%1 wurde im Cache abgelegt und nie wieder gelesen.</translation>
    </message>
    <message>
      <source>%1 was not fully cached: %2 of %3 partitions were held.</source>
      <translation>%1 lag nicht vollständig im Cache, sondern nur mit %2 von %3 Partitionen.</translation>
    </message>
    <message>
      <source>%1 was saved by a Plumbline from before the first release. Import the bundle into a new case.</source>
      <translation>%1 wurde mit einer Vorabversion von Plumbline gespeichert. Importieren Sie das Paket in einen neuen Fall.</translation>
    </message>
    <message>
      <source>%1 was saved by a newer Plumbline, in format %2; this one reads up to %3. It was left as it is.</source>
      <translation>%1 wurde von einem neueren Plumbline im Format %2 gespeichert; dieses liest bis %3. Die Datei blieb unverändert.</translation>
    </message>
    <message>
      <source>%1 was the last to start. Check its load and its connection to the coordinator.</source>
      <translation>%1 startete zuletzt. Prüfen Sie die Last des Hosts und seine Verbindung zum Koordinator.</translation>
    </message>
    <message>
      <source>%1 went from %2 to %3, summed over its tasks.</source>
      <translation>%1 ging von %2 auf %3, summiert über die Tasks.</translation>
    </message>
    <message>
      <source>%1 went from %2 to %3, summed over repeats that overlap.</source>
      <translation>%1 änderte sich von %2 auf %3, summiert über Wiederholungen, die sich überlappen.</translation>
    </message>
    <message>
      <source>%1 went from %2 to %3.</source>
      <translation>%1 änderte sich von %2 auf %3.</translation>
    </message>
    <message>
      <source>%1 with %2 more</source>
      <translation>%1 und %2 weitere</translation>
    </message>
    <message>
      <source>%1 with one more</source>
      <translation>%1 und eine weitere</translation>
    </message>
    <message>
      <source>%1 wrote %3 files with a mean size of %2.</source>
      <translation>%1 hat %3 Dateien mit einer mittleren Größe von %2 geschrieben.</translation>
    </message>
    <message>
      <source>%1, and %3 more like it: %2</source>
      <translation>%1 und %3 ähnliche: %2</translation>
    </message>
    <message>
      <source>%1, as it ran</source>
      <translation>%1, wie gelaufen</translation>
    </message>
    <message>
      <source>%1: from %2 to %3 a run, which is %4 less since the fix.</source>
      <translation>%1: von %2 auf %3 pro Lauf, also %4 weniger seit der Behebung.</translation>
    </message>
    <message>
      <source>%1: from %2 to %3 a run, which is %4 more since the fix.</source>
      <translation>%1: von %2 auf %3 pro Lauf, also %4 mehr seit der Behebung.</translation>
    </message>
    <message>
      <source>%2%1</source>
      <translation>%1 %2</translation>
    </message>
    <message>
      <source>(This message is missing from the case file.)</source>
      <translation>(Diese Meldung fehlt in der Falldatei.)</translation>
    </message>
    <message>
      <source>(checkpoint only)</source>
      <translation>(nur Checkpoint)</translation>
    </message>
    <message>
      <source>(missing)</source>
      <translation>(fehlt)</translation>
    </message>
    <message>
      <source>(missing, to %1)</source>
      <translation>(fehlt, bis %1)</translation>
    </message>
    <message>
      <source>(not recorded)</source>
      <translation>(nicht erfasst)</translation>
    </message>
    <message>
      <source>--period ends by itself, so it cannot go with --until. Name a day in it with --since.</source>
      <translation>--period endet von selbst und passt daher nicht zu --until. Nennen Sie mit --since einen Tag darin.</translation>
    </message>
    <message>
      <source>--since and --until do not apply to sql. Use a WHERE on start_ms.</source>
      <translation>--since und --until gelten nicht für sql. Verwenden Sie ein WHERE auf start_ms.</translation>
    </message>
    <message>
      <source>--since is later than --until.</source>
      <translation>--since liegt nach --until.</translation>
    </message>
    <message>
      <source>1 Spark job completed, but its end is missing.</source>
      <translation>1 Spark-Job wurde abgeschlossen, doch sein Ende fehlt.</translation>
    </message>
    <message>
      <source>1 Spark job failed before the application went on.</source>
      <translation>1 Spark-Job schlug fehl, bevor die Anwendung weiterlief.</translation>
    </message>
    <message>
      <source>1 event was left out as cut off or damaged.</source>
      <translation>1 Ereignis wurde als abgeschnitten oder beschädigt ausgelassen.</translation>
    </message>
    <message>
      <source>1 failure avoided</source>
      <translation>1 Fehlschlag vermieden</translation>
    </message>
    <message>
      <source>1 job</source>
      <translation>1 Job</translation>
    </message>
    <message>
      <source>1 join</source>
      <translation>1 Join</translation>
    </message>
    <message>
      <source>1 join condition</source>
      <translation>1 Join-Bedingung</translation>
    </message>
    <message>
      <source>1 more file had trouble. The report lists it.</source>
      <translation>Bei 1 weiteren Datei gab es Probleme. Der Bericht führt sie auf.</translation>
    </message>
    <message>
      <source>1 other setting changed.</source>
      <translation>1 weitere Einstellung hat sich geändert.</translation>
    </message>
    <message>
      <source>1 query</source>
      <translation>1 Abfrage</translation>
    </message>
    <message>
      <source>1 record was spilled.</source>
      <translation>1 Datensatz wurde ausgelagert.</translation>
    </message>
    <message>
      <source>1 table</source>
      <translation>1 Tabelle</translation>
    </message>
    <message>
      <source>A GROUP BY column has at least as many distinct values as the limit.</source>
      <translation>Eine GROUP-BY-Spalte hat mindestens so viele verschiedene Werte wie der Grenzwert.</translation>
    </message>
    <message>
      <source>A PDF needs a file: add -o FILE.</source>
      <translation>Ein PDF braucht eine Datei: Ergänzen Sie -o DATEI.</translation>
    </message>
    <message>
      <source>A PDF needs plumbline-pdf, which is installed with the window. Without it, use --format html.</source>
      <translation>Ein PDF braucht plumbline-pdf, das mit dem Fenster installiert wird. Verwenden Sie sonst --format html.</translation>
    </message>
    <message>
      <source>A Python worker crashed, most often for want of memory. Give the function smaller groups or batches, or the executors more memory beside their heap.</source>
      <translation>Ein Python-Worker ist abgestürzt, was meist an Speichermangel liegt. Geben Sie der Funktion kleinere Gruppen oder Batches oder den Executors mehr Speicher außerhalb des Heaps.</translation>
    </message>
    <message>
      <source>A SequenceFile of data, not of Hive or Tez events.</source>
      <translation>Ein SequenceFile mit Daten, nicht mit Hive- oder Tez-Ereignissen.</translation>
    </message>
    <message>
      <source>A WHEN clause follows one of its kind that has no condition.</source>
      <translation>Eine WHEN-Klausel folgt auf eine gleicher Art, die keine Bedingung hat.</translation>
    </message>
    <message>
      <source>A baseline needs %1 earlier successful runs, and there are %2.</source>
      <translation>Eine Baseline braucht %1 frühere erfolgreiche Läufe, es gibt %2.</translation>
    </message>
    <message>
      <source>A block of it is larger than the limit of %1.</source>
      <translation>Einer ihrer Blöcke ist größer als die Grenze von %1.</translation>
    </message>
    <message>
      <source>A block of the %1 data is over the limit of %2.</source>
      <translation>Ein Block der %1-Daten überschreitet die Grenze von %2.</translation>
    </message>
    <message>
      <source>A catalog manages the table (%1), and may hold newer commits.</source>
      <translation>Ein Katalog verwaltet die Tabelle (%1) und enthält vielleicht neuere Commits.</translation>
    </message>
    <message>
      <source>A catalog manages this table, and Delta leaves the cleaning up to it. Turn on the catalog's own maintenance of the table.</source>
      <translation>Ein Katalog verwaltet diese Tabelle, und Delta überlässt ihm das Aufräumen. Schalten Sie die katalogeigene Wartung der Tabelle ein.</translation>
    </message>
    <message>
      <source>A checksum or a file browser's own file.</source>
      <translation>Eine Prüfsumme oder die Hilfsdatei eines Dateimanagers.</translation>
    </message>
    <message>
      <source>A coalesce() call narrows everything before it in the stage to that many tasks.</source>
      <translation>Ein Aufruf von coalesce() beschränkt alles, was in der Stage davor liegt, auf so viele Tasks.</translation>
    </message>
    <message>
      <source>A coalesce() call sets the number of tasks. Pass it %1, or use repartition().</source>
      <translation>Ein Aufruf von coalesce() legt die Zahl der Tasks fest. Übergeben Sie ihm %1, oder verwenden Sie repartition().</translation>
    </message>
    <message>
      <source>A configuration that names no job. A job's is called &lt;job id&gt;_conf.xml.</source>
      <translation>Eine Konfiguration, die keinen Job nennt. Die eines Jobs heißt &lt;Job-ID&gt;_conf.xml.</translation>
    </message>
    <message>
      <source>A debug build of Impala ran it, which is slow.</source>
      <translation>Ein Debug-Build von Impala hat sie ausgeführt, und der ist langsam.</translation>
    </message>
    <message>
      <source>A deletion vector is damaged.</source>
      <translation>Ein Deletion Vector ist beschädigt.</translation>
    </message>
    <message>
      <source>A deletion vector is larger than the limit of %1.</source>
      <translation>Ein Deletion Vector überschreitet die Grenze von %1.</translation>
    </message>
    <message>
      <source>A divisor is 0 in some rows. Guard it, in SQL with NULLIF(divisor, 0), or leave those rows out.</source>
      <translation>Ein Divisor ist in einigen Zeilen 0. Fangen Sie das ab, in SQL mit NULLIF(divisor, 0), oder lassen Sie diese Zeilen aus.</translation>
    </message>
    <message>
      <source>A file is small under</source>
      <translation>Eine Datei ist klein unter</translation>
    </message>
    <message>
      <source>A file was removed after the job had listed it: another job, a compaction or a VACUUM rewrote the table meanwhile. Run them one after the other, and refresh the table before reading it.</source>
      <translation>Eine Datei wurde entfernt, nachdem der Job sie aufgelistet hatte: Ein anderer Job, eine Kompaktierung oder ein VACUUM hat die Tabelle inzwischen umgeschrieben. Führen Sie beide nacheinander aus, und aktualisieren Sie die Tabelle vor dem Lesen.</translation>
    </message>
    <message>
      <source>A function met a null that it does not expect. Handle nulls in it, or filter them out before it.</source>
      <translation>Eine Funktion stieß auf einen unerwarteten Nullwert. Behandeln Sie Nullwerte in der Funktion, oder filtern Sie sie vorher heraus.</translation>
    </message>
    <message>
      <source>A function refers to an object that cannot be sent to the workers, such as a connection. Create it inside the function, once for each partition.</source>
      <translation>Eine Funktion verweist auf ein Objekt, das sich nicht an die Worker senden lässt, etwa eine Verbindung. Erzeugen Sie es innerhalb der Funktion, einmal je Partition.</translation>
    </message>
    <message>
      <source>A gain is what the fix would have saved over all the runs in this report.</source>
      <translation>Ein Gewinn ist das, was die Behebung über alle Läufe dieses Berichts gespart hätte.</translation>
    </message>
    <message>
      <source>A heap of %1 holds the peak with room to spare. Size it for your largest input, if this run was not it.</source>
      <translation>Ein Heap von %1 deckt den Spitzenwert mit Reserve ab. Bemessen Sie ihn nach Ihrer größten Eingabe, falls dieser Lauf nicht die größte hatte.</translation>
    </message>
    <message>
      <source>A host had no admission slots left, and a query takes as many as its MT_DOP. Lower that for the queries that held them.</source>
      <translation>Ein Host hatte keine Admission-Slots mehr, und eine Abfrage belegt so viele, wie ihr MT_DOP angibt. Senken Sie diesen Wert für die Abfragen, die sie belegten.</translation>
    </message>
    <message>
      <source>A job cannot be compared with a query. Choose two jobs or two queries.</source>
      <translation>Ein Job lässt sich nicht mit einer Abfrage vergleichen. Wählen Sie zwei Jobs oder zwei Abfragen.</translation>
    </message>
    <message>
      <source>A job history of Hadoop 1, which is too old. Hadoop 2 and 3 are read.</source>
      <translation>Ein Job-Verlauf von Hadoop 1, der zu alt ist. Gelesen werden Hadoop 2 und 3.</translation>
    </message>
    <message>
      <source>A job's summary. Its .jhist file has all of this.</source>
      <translation>Die Zusammenfassung eines Jobs. Seine .jhist-Datei enthält all das.</translation>
    </message>
    <message>
      <source>A large table is filtered on %1, which skips no partition.</source>
      <translation>Eine große Tabelle wird nach %1 gefiltert, was keine Partition überspringt.</translation>
    </message>
    <message>
      <source>A large table is filtered on a column that is not a partition column.</source>
      <translation>Eine große Tabelle wird nach einer Spalte gefiltert, die keine Partitionsspalte ist.</translation>
    </message>
    <message>
      <source>A large table is joined: %1.</source>
      <translation>Eine große Tabelle ist an einem Join beteiligt: %1.</translation>
    </message>
    <message>
      <source>A lasting change</source>
      <translation>Eine dauerhafte Änderung</translation>
    </message>
    <message>
      <source>A lasting change, which has cost about %1</source>
      <translation>Eine dauerhafte Änderung, die etwa %1 gekostet hat</translation>
    </message>
    <message>
      <source>A library is missing from the class path. Add it with --jars or --packages.</source>
      <translation>Im Klassenpfad fehlt eine Bibliothek. Fügen Sie sie mit --jars oder --packages hinzu.</translation>
    </message>
    <message>
      <source>A library was built for another version of Spark, Scala or Java than the cluster has. Use the build that matches.</source>
      <translation>Eine Bibliothek wurde für eine andere Version von Spark, Scala oder Java gebaut als die des Clusters. Verwenden Sie den passenden Build.</translation>
    </message>
    <message>
      <source>A line is longer than the limit of %1.</source>
      <translation>Eine Zeile überschreitet die Grenze von %1.</translation>
    </message>
    <message>
      <source>A line is not a time, a query id and an encoded profile.</source>
      <translation>Eine Zeile besteht nicht aus Zeit, Abfrage-ID und kodiertem Profil.</translation>
    </message>
    <message>
      <source>A partitioned table is read with no filter that can skip partitions. A condition in ON skips none of the side that an outer join preserves.</source>
      <translation>Eine partitionierte Tabelle wird ohne einen Filter gelesen, der Partitionen überspringen kann. Auf der Seite, die ein Outer Join erhält, überspringt eine Bedingung in ON keine.</translation>
    </message>
    <message>
      <source>A profile is cut off, so some of its figures are missing.</source>
      <translation>Ein Profil ist abgeschnitten, daher fehlen einige seiner Zahlen.</translation>
    </message>
    <message>
      <source>A range alone cannot use a hash table. Cut the range into buckets, such as days, and join on equal buckets as well.</source>
      <translation>Ein Bereich allein kann keine Hashtabelle nutzen. Teilen Sie den Bereich in Buckets, etwa Tage, und verknüpfen Sie zusätzlich über gleiche Buckets.</translation>
    </message>
    <message>
      <source>A replay of its tasks shows what fewer cores would do.</source>
      <translation>Das Nachspielen seiner Tasks zeigt, was weniger Kerne bewirken würden.</translation>
    </message>
    <message>
      <source>A replay of the queue with %1 of memory gives the recorded waits to within %2.</source>
      <translation>Eine Simulation der Warteschlange mit %1 Speicher trifft die aufgezeichneten Wartezeiten auf %2 genau.</translation>
    </message>
    <message>
      <source>A replay of the queue with room for %1 at once gives the recorded waits to within %2.</source>
      <translation>Eine Simulation der Warteschlange mit Platz für %1 zugleich trifft die aufgezeichneten Wartezeiten auf %2 genau.</translation>
    </message>
    <message>
      <source>A rewrite loses no rows, and frees no space until the older snapshots expire.</source>
      <translation>Beim Neuschreiben gehen keine Zeilen verloren; Platz wird erst frei, wenn die älteren Snapshots verfallen.</translation>
    </message>
    <message>
      <source>A row for each attempt of a job's stage.</source>
      <translation>Eine Zeile für jeden Versuch einer Stage eines Jobs.</translation>
    </message>
    <message>
      <source>A row for each check that a job, query or table did not pass.</source>
      <translation>Eine Zeile für jede Prüfung, die ein Job, eine Abfrage oder eine Tabelle nicht bestanden hat.</translation>
    </message>
    <message>
      <source>A row for each job and host.</source>
      <translation>Eine Zeile für jeden Job und Host.</translation>
    </message>
    <message>
      <source>A row for each job.</source>
      <translation>Eine Zeile für jeden Job.</translation>
    </message>
    <message>
      <source>A row for each operator of a query's plan.</source>
      <translation>Eine Zeile für jeden Operator im Plan einer Abfrage.</translation>
    </message>
    <message>
      <source>A row for each query or statement.</source>
      <translation>Eine Zeile für jede Abfrage oder Anweisung.</translation>
    </message>
    <message>
      <source>A row for each table that a job or query names.</source>
      <translation>Eine Zeile für jede Tabelle, die ein Job oder eine Abfrage nennt.</translation>
    </message>
    <message>
      <source>A row outside it would not be matched, and would be inserted a second time.</source>
      <translation>Eine Zeile außerhalb davon würde nicht gefunden und ein zweites Mal eingefügt.</translation>
    </message>
    <message>
      <source>A row outside it would not be matched, and would miss its change.</source>
      <translation>Eine Zeile außerhalb davon würde nicht gefunden und bliebe unverändert.</translation>
    </message>
    <message>
      <source>A sender's time on the network, less what its bytes would take at the limit's speed.</source>
      <translation>Die Netzwerkzeit eines Senders, abzüglich der Zeit, die seine Bytes bei der Geschwindigkeit des Grenzwerts bräuchten.</translation>
    </message>
    <message>
      <source>A service that the run needs was down or out of reach. Look in its own log for that time, and run again once it is back.</source>
      <translation>Ein Dienst, den der Lauf braucht, war ausgefallen oder nicht erreichbar. Sehen Sie in dessen Log zu dieser Zeit nach, und starten Sie erneut, sobald er wieder läuft.</translation>
    </message>
    <message>
      <source>A setNumReduceTasks() in the job's code wins over the setting.</source>
      <translation>Ein setNumReduceTasks() im Code des Jobs hat Vorrang vor der Einstellung.</translation>
    </message>
    <message>
      <source>A small edit changes at most</source>
      <translation>Eine kleine Änderung betrifft höchstens</translation>
    </message>
    <message>
      <source>A source of files lists its whole folder for each batch, so move the files that were read elsewhere. For a message queue, check how quickly its brokers answer.</source>
      <translation>Eine Dateiquelle listet für jeden Batch ihren ganzen Ordner auf; verschieben Sie daher die bereits gelesenen Dateien. Prüfen Sie bei einer Message Queue, wie schnell ihre Broker antworten.</translation>
    </message>
    <message>
      <source>A speculative copy was no faster, so the host is not at fault. Look at what the code waits for in partition %1: a lock, a sleep, or a call to a service.</source>
      <translation>Eine spekulative Kopie war nicht schneller, es liegt also nicht am Host. Prüfen Sie, worauf der Code in Partition %1 wartet: auf eine Sperre, ein Sleep oder den Aufruf eines Dienstes.</translation>
    </message>
    <message>
      <source>A statistics file may have at most %1 rows and %2.</source>
      <translation>Eine Statistikdatei darf höchstens %1 Zeilen und %2 haben.</translation>
    </message>
    <message>
      <source>A stream that reads the table stops at each version that removes data: %1.</source>
      <translation>Ein Stream, der die Tabelle liest, stoppt bei jeder Version, die Daten entfernt: %1.</translation>
    </message>
    <message>
      <source>A stream with state keeps the number of partitions that its checkpoint has. To use %1, start it from a new checkpoint, which loses its state.</source>
      <translation>Ein Stream mit Zustand behält die Partitionszahl seines Checkpoints. Um %1 zu verwenden, starten Sie ihn mit einem neuen Checkpoint; dabei geht sein Zustand verloren.</translation>
    </message>
    <message>
      <source>A stream writes the table.</source>
      <translation>Ein Stream schreibt die Tabelle.</translation>
    </message>
    <message>
      <source>A stream's batches keep executors from ever counting as idle. Run it on fewer of them, or on a schedule with the AvailableNow trigger.</source>
      <translation>Wegen der Batches eines Streams gelten Executors nie als untätig. Betreiben Sie ihn mit weniger Executors oder nach Zeitplan mit dem Trigger AvailableNow.</translation>
    </message>
    <message>
      <source>A table of the statement has more partitions than the limit. Only the highest of the three levels is raised.</source>
      <translation>Eine Tabelle der Anweisung hat mehr Partitionen als der Grenzwert. Nur die höchste der drei Stufen wird gemeldet.</translation>
    </message>
    <message>
      <source>A user or a scheduler stopped them. If it was for taking too long, their own findings say why they did.</source>
      <translation>Ein Benutzer oder ein Scheduler hat sie gestoppt. Falls sie zu lange dauerten, nennen ihre eigenen Befunde den Grund dafür.</translation>
    </message>
    <message>
      <source>A value is too large for its type. Cast to BIGINT or a wider DECIMAL before the calculation.</source>
      <translation>Ein Wert ist zu groß für seinen Typ. Wandeln Sie ihn vor der Berechnung in BIGINT oder ein breiteres DECIMAL um.</translation>
    </message>
    <message>
      <source>A window with no PARTITION BY brings all %1 rows to that task.</source>
      <translation>Ein Fenster ohne PARTITION BY führt alle %1 Zeilen in diesem Task zusammen.</translation>
    </message>
    <message>
      <source>A window with no PARTITION BY runs in one reducer, so give it one. If it has one, compute the tables' statistics, from which Hive chooses the number of reducers.</source>
      <translation>Ein Fenster ohne PARTITION BY läuft in einem einzigen Reducer; geben Sie ihm also eines. Hat es eines, berechnen Sie die Statistiken der Tabellen, nach denen Hive die Zahl der Reducer wählt.</translation>
    </message>
    <message>
      <source>A worker's local disk filled up with shuffle and spill files. Shuffle less by filtering earlier, or give the workers more disk.</source>
      <translation>Die lokale Platte eines Workers lief mit Shuffle- und Auslagerungsdateien voll. Verkleinern Sie den Shuffle durch früheres Filtern, oder geben Sie den Workern mehr Plattenplatz.</translation>
    </message>
    <message>
      <source>Adaptive execution merges partitions this small, so stop it doing that.</source>
      <translation>Die adaptive Ausführung legt so kleine Partitionen zusammen; unterbinden Sie das daher.</translation>
    </message>
    <message>
      <source>Adaptive execution merges them up to its advisory size, so lower that.</source>
      <translation>Die adaptive Ausführung legt sie bis zu ihrer Richtgröße zusammen; senken Sie daher diese Größe.</translation>
    </message>
    <message>
      <source>Adaptive execution was on and did not split it.</source>
      <translation>Die adaptive Ausführung war eingeschaltet und hat die Partition nicht geteilt.</translation>
    </message>
    <message>
      <source>Add a WHERE that keeps only the rows you need, on a partition column if there is one.</source>
      <translation>Ergänzen Sie ein WHERE, das nur die benötigten Zeilen behält, möglichst auf einer Partitionsspalte.</translation>
    </message>
    <message>
      <source>Add a condition that connects the tables. If every pair is meant, filter or aggregate both sides first.</source>
      <translation>Ergänzen Sie eine Bedingung, die die Tabellen verbindet. Ist jedes Paar gewollt, filtern oder aggregieren Sie zuerst beide Seiten.</translation>
    </message>
    <message>
      <source>Add a range of constants on %1 to ON, but only one that holds every target row that the source can match.</source>
      <translation>Ergänzen Sie ON um einen Bereich aus Konstanten für %1, aber nur um einen, der jede Zielzeile enthält, zu der die Quelle passen kann.</translation>
    </message>
    <message>
      <source>Add a watermark or a timeout, so that old state is dropped.</source>
      <translation>Ergänzen Sie ein Watermark oder ein Timeout, damit alter Zustand verworfen wird.</translation>
    </message>
    <message>
      <source>Add the hint /*+ BROADCAST(…) */ after SELECT, with the name or alias that the query gives to %1.</source>
      <translation>Fügen Sie nach SELECT den Hint /*+ BROADCAST(…) */ ein, mit dem Namen oder Alias, den die Abfrage für %1 verwendet.</translation>
    </message>
    <message>
      <source>Add them in place, which needs Databricks Runtime 14.3 or later.</source>
      <translation>Ergänzen Sie sie an Ort und Stelle; das braucht Databricks Runtime 14.3 oder neuer.</translation>
    </message>
    <message>
      <source>Add to ON a range of partitions that holds every target row that the source can match. A row outside it would miss its change, or be inserted a second time.</source>
      <translation>Ergänzen Sie ON um einen Bereich von Partitionen, der jede Zielzeile enthält, zu der die Quelle passen kann. Eine Zeile außerhalb davon bliebe unverändert oder würde ein zweites Mal eingefügt.</translation>
    </message>
    <message>
      <source>Admission control reserves the whole MEM_LIMIT of %1. Set one nearer the peak.</source>
      <translation>Die Zulassungssteuerung reserviert das ganze MEM_LIMIT von %1. Setzen Sie eines näher am Spitzenwert.</translation>
    </message>
    <message>
      <source>Admission wait</source>
      <translation>Warten auf Zulassung</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Nachher</translation>
    </message>
    <message>
      <source>Aggregate in two steps: first by the grouping key and a salt, then by the key. For a COUNT(DISTINCT), the salt is the counted column.</source>
      <translation>Aggregieren Sie in zwei Schritten: erst nach dem Gruppierungsschlüssel und einem Salt, dann nach dem Schlüssel. Bei COUNT(DISTINCT) ist das Salt die gezählte Spalte.</translation>
    </message>
    <message>
      <source>Aggregate or write the data on the cluster in place of collecting it.</source>
      <translation>Aggregieren oder schreiben Sie die Daten im Cluster, statt sie zum Driver zu holen.</translation>
    </message>
    <message>
      <source>Aggregate or write the data on the cluster.</source>
      <translation>Aggregieren oder schreiben Sie die Daten im Cluster.</translation>
    </message>
    <message>
      <source>Aggregate, filter or write the data on the cluster, and bring only the outcome to the driver.</source>
      <translation>Aggregieren, filtern oder schreiben Sie die Daten im Cluster, und holen Sie nur das Ergebnis zum Driver.</translation>
    </message>
    <message>
      <source>Aggregation spilled</source>
      <translation>Aggregation ausgelagert</translation>
    </message>
    <message>
      <source>All of that time or, if most of it went to loading metadata, that part.</source>
      <translation>Diese ganze Zeit oder, wenn das meiste davon auf das Laden von Metadaten entfiel, dieser Teil.</translation>
    </message>
    <message>
      <source>All of that time.</source>
      <translation>Diese gesamte Zeit.</translation>
    </message>
    <message>
      <source>All of the %1 writes since the feed was turned on only added rows.</source>
      <translation>Alle %1 Schreibvorgänge seit dem Einschalten des Feeds haben nur Zeilen hinzugefügt.</translation>
    </message>
    <message>
      <source>Allow each executor %1 beside its heap, in place of %2. Python workers and native buffers live there.</source>
      <translation>Geben Sie jedem Executor %1 statt %2 außerhalb des Heaps. Dort liegen Python-Worker und native Puffer.</translation>
    </message>
    <message>
      <source>An Iceberg table has no change data feed.</source>
      <translation>Eine Iceberg-Tabelle hat keinen Change Data Feed.</translation>
    </message>
    <message>
      <source>An OR keeps the join from using a hash table. Write a join on equal keys for each part of it and put them together with UNION ALL, leaving out of each what an earlier one matched.</source>
      <translation>Ein OR hindert den Join daran, eine Hashtabelle zu nutzen. Schreiben Sie für jeden Teil davon einen Join über gleiche Schlüssel, und verbinden Sie diese mit UNION ALL. Schließen Sie dabei jeweils aus, was ein früherer schon gefunden hat.</translation>
    </message>
    <message>
      <source>An OR keeps this anti join from using a hash table, and NOT IN makes one. Write a NOT EXISTS for each equality, and decide what NULL keys should match.</source>
      <translation>Ein OR hindert diesen Anti-Join daran, eine Hashtabelle zu nutzen, und NOT IN erzeugt ein solches OR. Schreiben Sie für jede Gleichheit ein NOT EXISTS, und legen Sie fest, wozu NULL-Schlüssel passen sollen.</translation>
    </message>
    <message>
      <source>An Oozie launcher only waits for the real work, so look at its duration alone.</source>
      <translation>Ein Oozie-Launcher wartet nur auf die eigentliche Arbeit; beachten Sie daher nur seine Dauer.</translation>
    </message>
    <message>
      <source>An RDD has a task for each file at least. Merge the input into fewer files, or read it as a DataFrame, which packs small files together.</source>
      <translation>Ein RDD hat mindestens einen Task je Datei. Führen Sie die Eingabe zu weniger Dateien zusammen, oder lesen Sie sie als DataFrame, der kleine Dateien bündelt.</translation>
    </message>
    <message>
      <source>An aggregate over all rows runs in one reducer. For a COUNT(DISTINCT), count the rows of a subquery that groups by that column.</source>
      <translation>Ein Aggregat über alle Zeilen läuft in einem einzigen Reducer. Zählen Sie bei COUNT(DISTINCT) die Zeilen einer Unterabfrage, die nach dieser Spalte gruppiert.</translation>
    </message>
    <message>
      <source>An earlier clause with no condition takes every row, so this never runs: %1.</source>
      <translation>Eine frühere Klausel ohne Bedingung nimmt jede Zeile, daher läuft dies nie: %1.</translation>
    </message>
    <message>
      <source>An earlier release read this clone's log, and did not note which files are its own. Import it again.</source>
      <translation>Eine frühere Version hat das Log dieses Klons gelesen und nicht vermerkt, welche Dateien ihm gehören. Importieren Sie es erneut.</translation>
    </message>
    <message>
      <source>An earlier release read this log and did not keep what this check needs. Import the bundle again.</source>
      <translation>Eine frühere Version hat dieses Log gelesen und nicht gespeichert, was diese Prüfung braucht. Importieren Sie das Paket erneut.</translation>
    </message>
    <message>
      <source>An earlier release read this log and kept too little for health checks. Import it again.</source>
      <translation>Eine frühere Version hat dieses Log gelesen und zu wenig für die Prüfungen behalten. Importieren Sie es erneut.</translation>
    </message>
    <message>
      <source>An earlier release read this. Import it again for exact outcomes and every check.</source>
      <translation>Eine frühere Version hat dies gelesen. Importieren Sie es erneut, um genaue Ergebnisse und alle Prüfungen zu erhalten.</translation>
    </message>
    <message>
      <source>An event is larger than the limit of %1.</source>
      <translation>Ein Ereignis überschreitet die Grenze von %1.</translation>
    </message>
    <message>
      <source>An input file is damaged, half written or of another format. Move the file that the error names out of the table's folder, and have it written again.</source>
      <translation>Eine Eingabedatei ist beschädigt, nur halb geschrieben oder hat ein anderes Format. Verschieben Sie die im Fehler genannte Datei aus dem Ordner der Tabelle, und lassen Sie sie neu schreiben.</translation>
    </message>
    <message>
      <source>An instance's time to write, less what its bytes would take at the expected speed.</source>
      <translation>Die Schreibzeit einer Instanz, abzüglich der Zeit, die ihre Bytes bei der erwarteten Geschwindigkeit bräuchten.</translation>
    </message>
    <message>
      <source>An instance's time to write, less what its rows would take at the expected rate.</source>
      <translation>Die Schreibzeit einer Instanz abzüglich der Zeit, die ihre Zeilen bei der erwarteten Rate bräuchten.</translation>
    </message>
    <message>
      <source>An instance's time, less what its rows would take at the limit's rate.</source>
      <translation>Die Zeit einer Instanz, abzüglich der Zeit, die ihre Zeilen bei der Rate des Grenzwerts bräuchten.</translation>
    </message>
    <message>
      <source>Analysing…</source>
      <translation>Analyse läuft…</translation>
    </message>
    <message>
      <source>Analysis exception</source>
      <translation>Analysefehler</translation>
    </message>
    <message>
      <source>Another job changed the same part of the table meanwhile. Name the partition in each job's condition, or run them one after the other.</source>
      <translation>Ein anderer Job hat inzwischen denselben Teil der Tabelle geändert. Nennen Sie die Partition in der Bedingung jedes Jobs, oder führen Sie die Jobs nacheinander aus.</translation>
    </message>
    <message>
      <source>Another program is changing this case. Try again when it has finished.</source>
      <translation>Ein anderes Programm ändert gerade diesen Fall. Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
      <source>Appendix: %1</source>
      <translation>Anhang: %1</translation>
    </message>
    <message>
      <source>Appendix: Jobs, queries and tables in detail</source>
      <translation>Anhang: Jobs, Abfragen und Tabellen im Einzelnen</translation>
    </message>
    <message>
      <source>Appendix: Other findings and changes</source>
      <translation>Anhang: Weitere Befunde und Änderungen</translation>
    </message>
    <message>
      <source>Appendix: Sources</source>
      <translation>Anhang: Quellen</translation>
    </message>
    <message>
      <source>As of %1, change files are kept from %2 on.</source>
      <translation>Stand %1 werden Änderungsdateien ab %2 aufbewahrt.</translation>
    </message>
    <message>
      <source>As of %1, no removed file is long past retention.</source>
      <translation>Stand %1 hat keine entfernte Datei die Aufbewahrung weit überschritten.</translation>
    </message>
    <message>
      <source>As of %1, no snapshot is long past retention.</source>
      <translation>Stand %1 ist bei keinem Snapshot die Aufbewahrung lange abgelaufen.</translation>
    </message>
    <message>
      <source>Ask for 1.3 times the peak.</source>
      <translation>Fordern Sie das 1,3-Fache des Spitzenwerts an.</translation>
    </message>
    <message>
      <source>Ask for fewer executors, or have the external shuffle service set up and then turn on dynamic allocation, which needs it in this version of Spark.</source>
      <translation>Fordern Sie weniger Executors an, oder lassen Sie den externen Shuffle-Dienst einrichten und schalten Sie dann die dynamische Zuteilung ein, die ihn in dieser Spark-Version braucht.</translation>
    </message>
    <message>
      <source>Ask for fewer executors, or let dynamic allocation release them.</source>
      <translation>Fordern Sie weniger Executors an, oder lassen Sie sie von der dynamischen Zuteilung freigeben.</translation>
    </message>
    <message>
      <source>Ask for it in the program's resource profile.</source>
      <translation>Fordern Sie das im Ressourcenprofil des Programms an.</translation>
    </message>
    <message>
      <source>Ask for only as many as it uses.</source>
      <translation>Fordern Sie nur so viele an, wie der Job nutzt.</translation>
    </message>
    <message>
      <source>At least as many distinct statements as the limit filter the same column in the same way, literals aside. Partition columns do not count.</source>
      <translation>Mindestens so viele verschiedene Anweisungen wie der Grenzwert filtern dieselbe Spalte auf dieselbe Weise, von Literalen abgesehen. Partitionsspalten zählen nicht.</translation>
    </message>
    <message>
      <source>At least as many distinct statements as the limit have the same CASE expression.</source>
      <translation>Mindestens so viele verschiedene Anweisungen wie der Grenzwert enthalten denselben CASE-Ausdruck.</translation>
    </message>
    <message>
      <source>At least as many distinct statements as the limit have the same inline view.</source>
      <translation>Mindestens so viele verschiedene Anweisungen wie der Grenzwert enthalten dieselbe Inline-View.</translation>
    </message>
    <message>
      <source>At least as many distinct statements as the limit have the same subquery.</source>
      <translation>Mindestens so viele verschiedene Anweisungen wie der Grenzwert enthalten dieselbe Unterabfrage.</translation>
    </message>
    <message>
      <source>At least as many statements as the limit insert one row each into the same table.</source>
      <translation>Mindestens so viele Anweisungen wie der Grenzwert fügen je eine Zeile in dieselbe Tabelle ein.</translation>
    </message>
    <message>
      <source>Authorization exception</source>
      <translation>Autorisierungsfehler</translation>
    </message>
    <message>
      <source>Automatic broadcasts were off, so the code asks for this one. Drop its broadcast() or its BROADCAST hint.</source>
      <translation>Automatische Broadcasts waren ausgeschaltet, also fordert der Code diesen an. Entfernen Sie sein broadcast() oder seinen BROADCAST-Hint.</translation>
    </message>
    <message>
      <source>Baseline of %1 runs</source>
      <translation>Baseline aus %1 Läufen</translation>
    </message>
    <message>
      <source>Baseline of 1 run</source>
      <translation>Baseline aus 1 Lauf</translation>
    </message>
    <message>
      <source>Batch</source>
      <translation>Batch</translation>
    </message>
    <message>
      <source>Batch %1</source>
      <translation>Batch %1</translation>
    </message>
    <message>
      <source>Batch duration</source>
      <translation>Batch-Dauer</translation>
    </message>
    <message>
      <source>Batches in which state grew</source>
      <translation>Batches mit wachsendem Zustand</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Vorher</translation>
    </message>
    <message>
      <source>Biggest movers by series</source>
      <translation>Größte Änderungen nach Serie</translation>
    </message>
    <message>
      <source>Biggest movers by team</source>
      <translation>Größte Änderungen nach Team</translation>
    </message>
    <message>
      <source>Blocks have moved since Impala loaded their locations. Load them again.</source>
      <translation>Blöcke wurden verschoben, seit Impala ihre Orte geladen hat. Laden Sie diese neu.</translation>
    </message>
    <message>
      <source>Bound by the shuffle</source>
      <translation>Durch den Shuffle gebremst</translation>
    </message>
    <message>
      <source>Broadcast %1: write it on the right of the join, and add STRAIGHT_JOIN after SELECT and a hint after JOIN.</source>
      <translation>Verteilen Sie %1 per Broadcast: Stellen Sie diese Seite im Join nach rechts, und ergänzen Sie STRAIGHT_JOIN nach SELECT sowie einen Hint nach JOIN.</translation>
    </message>
    <message>
      <source>Broadcast the small side, with a hint or by undoing the setting that forbade it.</source>
      <translation>Verteilen Sie die kleine Seite per Broadcast, mit einem Hint oder indem Sie die Einstellung zurücknehmen, die das verhindert hat.</translation>
    </message>
    <message>
      <source>Busiest host against the others' mean</source>
      <translation>Meistbelasteter Host gegenüber dem Mittel der anderen</translation>
    </message>
    <message>
      <source>By pool or queue</source>
      <translation>Nach Pool oder Warteschlange</translation>
    </message>
    <message>
      <source>By recurring job or query</source>
      <translation>Nach wiederkehrendem Job oder Abfrage</translation>
    </message>
    <message>
      <source>By team</source>
      <translation>Nach Team</translation>
    </message>
    <message>
      <source>Bytes more than the others' mean</source>
      <translation>Bytes über dem Mittel der anderen</translation>
    </message>
    <message>
      <source>Bytes read from other hosts</source>
      <translation>Von anderen Hosts gelesene Bytes</translation>
    </message>
    <message>
      <source>Bytes read skew</source>
      <translation>Schieflage gelesener Bytes</translation>
    </message>
    <message>
      <source>Bytes sent</source>
      <translation>Gesendete Bytes</translation>
    </message>
    <message>
      <source>Bytes that they read, to fail</source>
      <translation>Gelesene Bytes bis zum Fehlschlag</translation>
    </message>
    <message>
      <source>Bytes that they rewrote, to fail</source>
      <translation>Neu geschriebene Bytes bis zum Fehlschlag</translation>
    </message>
    <message>
      <source>COMPUTE STATS runs this query, on every column. If it is too slow, list only the columns that queries join, filter or group on, in parentheses after the table's name.</source>
      <translation>COMPUTE STATS führt diese Abfrage für jede Spalte aus. Ist sie zu langsam, nennen Sie in Klammern nach dem Tabellennamen nur die Spalten, nach denen Abfragen verknüpfen, filtern oder gruppieren.</translation>
    </message>
    <message>
      <source>COMPUTE STATS stores a row count for every partition. If few of them change, COMPUTE INCREMENTAL STATS updates only those, but needs more of the catalog's memory. Check the metastore's load too.</source>
      <translation>COMPUTE STATS speichert für jede Partition eine Zeilenzahl. Ändern sich nur wenige, aktualisiert COMPUTE INCREMENTAL STATS nur diese, braucht aber mehr Speicher im Katalog. Prüfen Sie auch die Last des Metastores.</translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>CROSS JOIN pairs every row with every row of %1.</source>
      <translation>CROSS JOIN paart jede Zeile mit jeder Zeile von %1.</translation>
    </message>
    <message>
      <source>Cache only what is read twice, and let what does not fit in memory go to disk.</source>
      <translation>Cachen Sie nur, was zweimal gelesen wird, und lassen Sie auf die Platte, was nicht in den Speicher passt.</translation>
    </message>
    <message>
      <source>Cache the shared result, or write it once and read that.</source>
      <translation>Legen Sie das gemeinsame Ergebnis im Cache ab, oder schreiben Sie es einmal und lesen Sie es von dort.</translation>
    </message>
    <message>
      <source>Cached data keeps the partitions that it was cached with. Call coalesce() before caching it.</source>
      <translation>Daten im Cache behalten die Partitionen, mit denen sie abgelegt wurden. Rufen Sie coalesce() vor dem Cachen auf.</translation>
    </message>
    <message>
      <source>Call repartition(%1) straight after the read.</source>
      <translation>Rufen Sie direkt nach dem Lesen repartition(%1) auf.</translation>
    </message>
    <message>
      <source>Call repartition() in place of coalesce(). The work before it then uses every core, and only its result is brought together, in no particular order.</source>
      <translation>Rufen Sie repartition() statt coalesce() auf. Die Arbeit davor nutzt dann alle Kerne, und nur ihr Ergebnis wird zusammengeführt, ohne bestimmte Reihenfolge.</translation>
    </message>
    <message>
      <source>Call rewrite_manifests in Spark.</source>
      <translation>Rufen Sie rewrite_manifests in Spark auf.</translation>
    </message>
    <message>
      <source>Call spark.stop() as soon as the last Spark call returns, so that the executors are released. If the code after it works on the data, move that work onto the cluster.</source>
      <translation>Rufen Sie spark.stop() auf, sobald der letzte Spark-Aufruf zurückkehrt, damit die Executors freigegeben werden. Verarbeitet der Code danach die Daten, verlagern Sie diese Arbeit in den Cluster.</translation>
    </message>
    <message>
      <source>Call withWatermark() and include its time column in dropDuplicates(), or use dropDuplicatesWithinWatermark() from Spark 3.5.</source>
      <translation>Rufen Sie withWatermark() auf und nehmen Sie dessen Zeitspalte in dropDuplicates() auf, oder verwenden Sie ab Spark 3.5 dropDuplicatesWithinWatermark().</translation>
    </message>
    <message>
      <source>Call withWatermark() on both sides, and bound the time between them in the join's condition.</source>
      <translation>Rufen Sie withWatermark() auf beiden Seiten auf, und begrenzen Sie ihren zeitlichen Abstand in der Join-Bedingung.</translation>
    </message>
    <message>
      <source>Call withWatermark(), group by a window of that time column, and use the append or update output mode.</source>
      <translation>Rufen Sie withWatermark() auf, gruppieren Sie nach einem Fenster dieser Zeitspalte, und verwenden Sie den Ausgabemodus append oder update.</translation>
    </message>
    <message>
      <source>Came back</source>
      <translation>Wieder da</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>Abgebrochen</translation>
    </message>
    <message>
      <source>Cancelled queries</source>
      <translation>Abgebrochene Abfragen</translation>
    </message>
    <message>
      <source>Cancelled. The case is unharmed; import again to complete it.</source>
      <translation>Abgebrochen. Der Fall ist unversehrt; importieren Sie erneut, um ihn zu vervollständigen.</translation>
    </message>
    <message>
      <source>Cannot write %1: %2</source>
      <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
      <source>Capacity</source>
      <translation>Kapazität</translation>
    </message>
    <message>
      <source>Cartesian join</source>
      <translation>Kartesischer Join</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <source>Change data feed not needed</source>
      <translation>Change Data Feed unnötig</translation>
    </message>
    <message>
      <source>Change data feed would help</source>
      <translation>Change Data Feed würde helfen</translation>
    </message>
    <message>
      <source>Change files lost to VACUUM</source>
      <translation>Änderungsdateien durch VACUUM verloren</translation>
    </message>
    <message>
      <source>Change per day</source>
      <translation>Änderung pro Tag</translation>
    </message>
    <message>
      <source>Change the code first, as a large group outgrows any heap. Use reduceByKey() or aggregateByKey(), which keep one value for each key.</source>
      <translation>Ändern Sie zuerst den Code, denn eine große Gruppe sprengt jeden Heap. Verwenden Sie reduceByKey() oder aggregateByKey(), die nur einen Wert je Schlüssel halten.</translation>
    </message>
    <message>
      <source>Change the operator that holds too much, and only then add memory.</source>
      <translation>Ändern Sie den Operator, der zu viel im Speicher hält, und ergänzen Sie erst dann Speicher.</translation>
    </message>
    <message>
      <source>Change the query first, as a large group outgrows any heap. Use count(), approx_percentile() or another aggregate that keeps no list, group by more columns, or filter out the largest groups.</source>
      <translation>Ändern Sie zuerst die Abfrage, denn eine große Gruppe sprengt jeden Heap. Verwenden Sie count(), approx_percentile() oder ein anderes Aggregat, das keine Liste hält, gruppieren Sie nach mehr Spalten, oder filtern Sie die größten Gruppen heraus.</translation>
    </message>
    <message>
      <source>Change to a coarser partition spec, and rewrite the data files.</source>
      <translation>Wechseln Sie zu einer gröberen Partitionsspezifikation, und schreiben Sie die Datendateien neu.</translation>
    </message>
    <message>
      <source>Check how quickly the checkpoint's storage answers, and keep it near the cluster.</source>
      <translation>Prüfen Sie, wie schnell der Speicherort des Checkpoints antwortet, und halten Sie ihn nahe am Cluster.</translation>
    </message>
    <message>
      <source>Check that the partition columns come last in the SELECT, and in order. If so many partitions are meant, raise the limit that the error names.</source>
      <translation>Prüfen Sie, ob die Partitionsspalten im SELECT zuletzt und in der richtigen Reihenfolge stehen. Sind so viele Partitionen gewollt, erhöhen Sie die Grenze, die der Fehler nennt.</translation>
    </message>
    <message>
      <source>Check that the upstream data was complete when the run started.</source>
      <translation>Prüfen Sie, ob die vorgelagerten Daten beim Start des Laufs vollständig waren.</translation>
    </message>
    <message>
      <source>Check that the writer collects them (spark.databricks.delta.stats.collect).</source>
      <translation>Prüfen Sie, ob der Schreiber sie erhebt (spark.databricks.delta.stats.collect).</translation>
    </message>
    <message>
      <source>Check the disks and logs of %1.</source>
      <translation>Prüfen Sie die Platten und Logs von %1.</translation>
    </message>
    <message>
      <source>Check the disks and the NameNode's load, and simplify any predicates of the scan.</source>
      <translation>Prüfen Sie die Platten und die Last des NameNode, und vereinfachen Sie etwaige Prädikate des Scans.</translation>
    </message>
    <message>
      <source>Check the disks, network and other load of %1, or take it out of the cluster.</source>
      <translation>Prüfen Sie Platten, Netzwerk und sonstige Last von %1, oder nehmen Sie den Host aus dem Cluster.</translation>
    </message>
    <message>
      <source>Check the host's disks, network and other load, or take it out of the cluster.</source>
      <translation>Prüfen Sie Platten, Netzwerk und sonstige Last des Hosts, oder nehmen Sie ihn aus dem Cluster.</translation>
    </message>
    <message>
      <source>Check the links between the hosts for congestion and lost packets.</source>
      <translation>Prüfen Sie die Verbindungen zwischen den Hosts auf Überlast und Paketverluste.</translation>
    </message>
    <message>
      <source>Check the tablet servers for memory pressure and for compactions that lag. Spread the rows over more tablets, with hash partitions.</source>
      <translation>Prüfen Sie die Tablet-Server auf Speicherknappheit und rückständige Kompaktierungen. Verteilen Sie die Zeilen mit Hash-Partitionen auf mehr Tablets.</translation>
    </message>
    <message>
      <source>Check the task's host, and look for records that are costly to process.</source>
      <translation>Prüfen Sie den Host des Tasks, und suchen Sie nach Datensätzen, deren Verarbeitung teuer ist.</translation>
    </message>
    <message>
      <source>Check whether other work kept the hosts' cores busy, and whether the scan had many small files.</source>
      <translation>Prüfen Sie, ob andere Arbeit die Kerne der Hosts belegte und ob der Scan viele kleine Dateien hatte.</translation>
    </message>
    <message>
      <source>Checkpoint overdue</source>
      <translation>Checkpoint überfällig</translation>
    </message>
    <message>
      <source>Checks passed: %1 of %2.</source>
      <translation>Bestandene Prüfungen: %1 von %2.</translation>
    </message>
    <message>
      <source>Choose a driver type with more memory; this platform sizes the driver from it.</source>
      <translation>Wählen Sie einen Driver-Typ mit mehr Speicher; diese Plattform bemisst den Driver danach.</translation>
    </message>
    <message>
      <source>Choose a worker type with less memory for each core; a heap of %1 for each executor is enough.</source>
      <translation>Wählen Sie einen Worker-Typ mit weniger Speicher je Kern; ein Heap von %1 je Executor genügt.</translation>
    </message>
    <message>
      <source>Choose a worker type with more memory for each core; this platform sizes the executors from it.</source>
      <translation>Wählen Sie einen Worker-Typ mit mehr Speicher je Kern; diese Plattform bemisst die Executors danach.</translation>
    </message>
    <message>
      <source>Coincides with %1 changing from %2 to %3.</source>
      <translation>Fällt mit der Änderung von %1 von %2 auf %3 zusammen.</translation>
    </message>
    <message>
      <source>Coincides with snapshot %1 of %2 (%3, %4).</source>
      <translation>Fällt mit Snapshot %1 von %2 zusammen (%3, %4).</translation>
    </message>
    <message>
      <source>Coincides with the engine's version changing from %1 to %2.</source>
      <translation>Fällt mit dem Wechsel der Engine-Version von %1 auf %2 zusammen.</translation>
    </message>
    <message>
      <source>Coincides with the note of %1: “%2”.</source>
      <translation>Fällt mit der Notiz vom %1 zusammen: „%2“.</translation>
    </message>
    <message>
      <source>Coincides with the snapshots of %1 from %2 to %3.</source>
      <translation>Fällt mit den Snapshots von %1 zwischen %2 und %3 zusammen.</translation>
    </message>
    <message>
      <source>Coincides with version %1 of %2 (%3, %4).</source>
      <translation>Fällt mit Version %1 von %2 zusammen (%3, %4).</translation>
    </message>
    <message>
      <source>Coincides with versions %1 to %2 of %3.</source>
      <translation>Fällt mit den Versionen %1 bis %2 von %3 zusammen.</translation>
    </message>
    <message>
      <source>Collect the application master's log, which has the error.</source>
      <translation>Besorgen Sie das Log des Application Masters, das den Fehler enthält.</translation>
    </message>
    <message>
      <source>Collect the driver's log, which has the error.</source>
      <translation>Besorgen Sie das Log des Drivers, das den Fehler enthält.</translation>
    </message>
    <message>
      <source>Collect the query's profile, which has the error.</source>
      <translation>Besorgen Sie das Profil der Abfrage, das den Fehler enthält.</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Spalten</translation>
    </message>
    <message>
      <source>Columns read</source>
      <translation>Gelesene Spalten</translation>
    </message>
    <message>
      <source>Columns that %1 read: %2.</source>
      <translation>Von %1 gelesene Spalten: %2.</translation>
    </message>
    <message>
      <source>Commit %1 cannot be read. %2</source>
      <translation>Commit %1 kann nicht gelesen werden. %2</translation>
    </message>
    <message>
      <source>Commit %1 is missing.</source>
      <translation>Commit %1 fehlt.</translation>
    </message>
    <message>
      <source>Commits since the checkpoint</source>
      <translation>Commits seit dem Checkpoint</translation>
    </message>
    <message>
      <source>Commits since the checkpoint at version %1: %2.</source>
      <translation>Commits seit dem Checkpoint bei Version %1: %2.</translation>
    </message>
    <message>
      <source>Commits since the checkpoint, in intervals</source>
      <translation>Commits seit dem Checkpoint, in Intervallen</translation>
    </message>
    <message>
      <source>Commits that stop a stream</source>
      <translation>Commits, die einen Stream stoppen</translation>
    </message>
    <message>
      <source>Commits without an edit</source>
      <translation>Commits ohne Zeilenänderung</translation>
    </message>
    <message>
      <source>Compact the Iceberg table with its rewrite_data_files procedure, which changes no rows.</source>
      <translation>Kompaktieren Sie die Iceberg-Tabelle mit ihrer Prozedur rewrite_data_files, die keine Zeilen ändert.</translation>
    </message>
    <message>
      <source>Compact the Iceberg table, which changes no rows.</source>
      <translation>Kompaktieren Sie die Iceberg-Tabelle; dabei ändern sich keine Zeilen.</translation>
    </message>
    <message>
      <source>Compact the data files, and schedule that.</source>
      <translation>Kompaktieren Sie die Datendateien, und planen Sie das regelmäßig ein.</translation>
    </message>
    <message>
      <source>Compact the table into files of about 256 MB. Copy it to a new table and switch to that, as INSERT OVERWRITE loses whatever another writer adds meanwhile.</source>
      <translation>Kompaktieren Sie die Tabelle zu Dateien von etwa 256 MB. Kopieren Sie sie dazu in eine neue Tabelle und wechseln Sie zu dieser, denn bei INSERT OVERWRITE geht verloren, was ein anderer Writer inzwischen hinzufügt.</translation>
    </message>
    <message>
      <source>Compact the table with OPTIMIZE, which changes no rows.</source>
      <translation>Kompaktieren Sie die Tabelle mit OPTIMIZE; dabei ändern sich keine Zeilen.</translation>
    </message>
    <message>
      <source>Compact the table, and have the job that writes it make larger files. Write the copy to a new folder and then switch to it: overwriting a folder while it is being read loses its data.</source>
      <translation>Kompaktieren Sie die Tabelle, und lassen Sie den schreibenden Job größere Dateien erzeugen. Schreiben Sie die Kopie in einen neuen Ordner und wechseln Sie dann dorthin: Wird ein Ordner überschrieben, während er gelesen wird, gehen seine Daten verloren.</translation>
    </message>
    <message>
      <source>Compact the table, or partition it more coarsely.</source>
      <translation>Kompaktieren Sie die Tabelle, oder partitionieren Sie sie gröber.</translation>
    </message>
    <message>
      <source>Compact them with OPTIMIZE, after an upgrade: the table's writer is older than Delta Lake 1.2, which brought it.</source>
      <translation>Kompaktieren Sie sie nach einem Upgrade mit OPTIMIZE: Der Schreiber der Tabelle ist älter als Delta Lake 1.2, das es eingeführt hat.</translation>
    </message>
    <message>
      <source>Compact them, and schedule that if small writes go on.</source>
      <translation>Kompaktieren Sie sie, und planen Sie das regelmäßig ein, wenn weiter kleine Mengen geschrieben werden.</translation>
    </message>
    <message>
      <source>Compact them, and schedule that. The table's writer is older than Delta Lake 3.1, which can compact after each write.</source>
      <translation>Kompaktieren Sie sie, und planen Sie das regelmäßig ein. Der Schreiber der Tabelle ist älter als Delta Lake 3.1, das nach jedem Schreiben kompaktieren kann.</translation>
    </message>
    <message>
      <source>Compact them, and turn on auto optimize so that new writes make fewer, larger files.</source>
      <translation>Kompaktieren Sie sie, und schalten Sie Auto Optimize ein, damit neue Schreibvorgänge weniger und größere Dateien erzeugen.</translation>
    </message>
    <message>
      <source>Compact them. Auto optimize is already on for the table, so check that its writers support it and that no session sets spark.databricks.delta.autoCompact.enabled or spark.databricks.delta.optimizeWrite.enabled to false.</source>
      <translation>Kompaktieren Sie sie. Auto Optimize ist für die Tabelle schon an; prüfen Sie daher, ob ihre Writer es unterstützen und ob keine Sitzung spark.databricks.delta.autoCompact.enabled oder spark.databricks.delta.optimizeWrite.enabled auf false setzt.</translation>
    </message>
    <message>
      <source>Compaction cannot merge files across partitions. Change to a coarser partition spec, and rewrite the data files to move them to it. Queries need no change, but a write that overwrites whole partitions then replaces larger ones.</source>
      <translation>Die Kompaktierung kann Dateien nicht über Partitionen hinweg zusammenführen. Wechseln Sie zu einer gröberen Partitionsspezifikation, und schreiben Sie die Datendateien neu, um sie dorthin zu verschieben. Abfragen bleiben unverändert, aber ein Schreibvorgang, der ganze Partitionen überschreibt, ersetzt dann größere.</translation>
    </message>
    <message>
      <source>Compaction would take the number of files from %1 to %2. They average %3.</source>
      <translation>Kompaktieren würde die Zahl der Dateien von %1 auf %2 senken. Sie sind im Mittel %3 groß.</translation>
    </message>
    <message>
      <source>Compare the run with its baseline to see which stage, input or setting changed.</source>
      <translation>Vergleichen Sie den Lauf mit seiner Baseline, um zu sehen, welche Stage, Eingabe oder Einstellung sich geändert hat.</translation>
    </message>
    <message>
      <source>Compares a run's duration with the median of the 30 successful runs before it, or of the pinned runs. Needs three earlier runs. Warns past one limit and fails past both, in either direction.</source>
      <translation>Vergleicht die Dauer eines Laufs mit dem Median der 30 erfolgreichen Läufe davor oder der fixierten Läufe. Braucht drei frühere Läufe. Warnt jenseits eines Grenzwerts und schlägt jenseits beider fehl, in beide Richtungen.</translation>
    </message>
    <message>
      <source>Compares the bytes that a run read with the median of its baseline. Warns past one limit and fails past both, in either direction.</source>
      <translation>Vergleicht die von einem Lauf gelesenen Bytes mit dem Median seiner Baseline. Warnt jenseits eines Grenzwerts und schlägt jenseits beider fehl, in beide Richtungen.</translation>
    </message>
    <message>
      <source>Compares the bytes that a run wrote with the median of its baseline. Warns past one limit and fails past both, in either direction.</source>
      <translation>Vergleicht die von einem Lauf geschriebenen Bytes mit dem Median seiner Baseline. Warnt jenseits eines Grenzwerts und schlägt jenseits beider fehl, in beide Richtungen.</translation>
    </message>
    <message>
      <source>Compiling includes loading the tables' metadata. Use fewer nested views, and OPTIMIZE the tables that have very many files.</source>
      <translation>Zum Kompilieren gehört das Laden der Metadaten der Tabellen. Verwenden Sie weniger verschachtelte Views, und führen Sie OPTIMIZE für Tabellen mit sehr vielen Dateien aus.</translation>
    </message>
    <message>
      <source>Compute a key on each side first, so that the join can compare the two with an equals sign.</source>
      <translation>Berechnen Sie zuerst auf jeder Seite einen Schlüssel, damit der Join beide mit einem Gleichheitszeichen vergleichen kann.</translation>
    </message>
    <message>
      <source>Compute statistics, or write the larger input first and add STRAIGHT_JOIN after SELECT.</source>
      <translation>Berechnen Sie Statistiken, oder nennen Sie die größere Eingabe zuerst und ergänzen Sie STRAIGHT_JOIN nach SELECT.</translation>
    </message>
    <message>
      <source>Compute the statistics again. High estimates reserve too much memory and can spoil the join order.</source>
      <translation>Berechnen Sie die Statistiken neu. Zu hohe Schätzungen reservieren zu viel Speicher und können die Join-Reihenfolge verderben.</translation>
    </message>
    <message>
      <source>Compute the statistics again. If they are current, the columns are correlated: set the join order with STRAIGHT_JOIN.</source>
      <translation>Berechnen Sie die Statistiken neu. Sind sie aktuell, korrelieren die Spalten: Legen Sie die Join-Reihenfolge mit STRAIGHT_JOIN fest.</translation>
    </message>
    <message>
      <source>Compute the statistics. Without them the planner guesses at join order, broadcasts and memory.</source>
      <translation>Berechnen Sie die Statistiken. Ohne sie muss der Planer Join-Reihenfolge, Broadcasts und Speicher raten.</translation>
    </message>
    <message>
      <source>Containers of %1 hold the peak with room to spare. Size them for your largest input, if this run was not it.</source>
      <translation>Container von %1 decken den Spitzenwert mit Reserve ab. Bemessen Sie sie nach Ihrer größten Eingabe, falls dieser Lauf nicht die größte hatte.</translation>
    </message>
    <message>
      <source>Containers off the CPU</source>
      <translation>Container ohne CPU-Arbeit</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Inhalt</translation>
    </message>
    <message>
      <source>Convert the table to a format that can change rows. INSERT OVERWRITE can do the same job, but it deletes every row of a partition that its query does not select again.</source>
      <translation>Wandeln Sie die Tabelle in ein Format um, das Zeilen ändern kann. INSERT OVERWRITE kann dasselbe leisten, löscht aber jede Zeile einer Partition, die seine Abfrage nicht erneut auswählt.</translation>
    </message>
    <message>
      <source>Copy the table into one that is partitioned by a coarser column, such as month instead of day. Dropping old partitions also helps, but deletes their data.</source>
      <translation>Kopieren Sie die Tabelle in eine, die nach einer gröberen Spalte partitioniert ist, etwa nach Monat statt Tag. Alte Partitionen zu entfernen hilft ebenfalls, löscht aber deren Daten.</translation>
    </message>
    <message>
      <source>Cores</source>
      <translation>Kerne</translation>
    </message>
    <message>
      <source>Cores had no task for %1 of the time that they were held.</source>
      <translation>Die Kerne hatten während %1 der Zeit, in der sie belegt waren, keinen Task.</translation>
    </message>
    <message>
      <source>Cores held</source>
      <translation>Kerne belegt</translation>
    </message>
    <message>
      <source>Cores used</source>
      <translation>Kerne genutzt</translation>
    </message>
    <message>
      <source>Cores wasted</source>
      <translation>Kerne verschwendet</translation>
    </message>
    <message>
      <source>Correct the statement at the place that the error names.</source>
      <translation>Korrigieren Sie die Anweisung an der im Fehler genannten Stelle.</translation>
    </message>
    <message>
      <source>Correct the statement, or restore the table or column that it names.</source>
      <translation>Korrigieren Sie die Anweisung, oder stellen Sie die genannte Tabelle oder Spalte wieder her.</translation>
    </message>
    <message>
      <source>Corrupt table statistics</source>
      <translation>Fehlerhafte Statistiken</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Kosten</translation>
    </message>
    <message>
      <source>Cost in %1</source>
      <translation>Kosten in %1</translation>
    </message>
    <message>
      <source>Counts and times include runs outside this selection.</source>
      <translation>Anzahlen und Zeiten schließen Läufe außerhalb dieser Auswahl ein.</translation>
    </message>
    <message>
      <source>Counts the commits since the last checkpoint, against the writer's interval and against a fixed number. It warns past one limit and fails past both.</source>
      <translation>Zählt die Commits seit dem letzten Checkpoint, gemessen am Intervall des Writers und an einer festen Zahl. Warnt jenseits eines Grenzwerts und schlägt jenseits beider fehl.</translation>
    </message>
    <message>
      <source>Counts the files that compaction would save, partition by partition. It warns when they are many, and fails when they are also a large share of the table.</source>
      <translation>Zählt je Partition die Dateien, die Kompaktieren einsparen würde. Warnt, wenn es viele sind, und schlägt fehl, wenn sie zudem einen großen Teil der Tabelle ausmachen.</translation>
    </message>
    <message>
      <source>Counts the manifests of the snapshot that merging would save. It warns, then fails, as they grow in number.</source>
      <translation>Zählt die Manifeste des Snapshots, die das Zusammenführen einsparen würde. Mit steigender Zahl gibt es erst eine Warnung, dann ist die Prüfung nicht bestanden.</translation>
    </message>
    <message>
      <source>Counts the metadata files that are neither the current one nor in its log. It warns, then fails, as they grow in number.</source>
      <translation>Zählt die Metadatendateien, die weder die aktuelle sind noch in deren Log stehen. Mit steigender Zahl gibt es erst eine Warnung, dann ist die Prüfung nicht bestanden.</translation>
    </message>
    <message>
      <source>Crosses are runs that failed.</source>
      <translation>Kreuze sind fehlgeschlagene Läufe.</translation>
    </message>
    <message>
      <source>Cut the files into splits of %1.</source>
      <translation>Teilen Sie die Dateien in Splits von %1.</translation>
    </message>
    <message>
      <source>Database</source>
      <translation>Datenbank</translation>
    </message>
    <message>
      <source>Databricks ran it for %1.</source>
      <translation>Databricks führte dies für %1 aus.</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Tag</translation>
    </message>
    <message>
      <source>Delete files</source>
      <translation>Löschdateien</translation>
    </message>
    <message>
      <source>Delete files, to fail</source>
      <translation>Löschdateien, für ein Problem</translation>
    </message>
    <message>
      <source>Delete files, to warn</source>
      <translation>Löschdateien, für eine Warnung</translation>
    </message>
    <message>
      <source>Delete files: %1.</source>
      <translation>Löschdateien: %1.</translation>
    </message>
    <message>
      <source>Delete nothing yet: these tables read data files in this table's folder: %1. Give them files of their own first.</source>
      <translation>Löschen Sie noch nichts: Diese Tabellen lesen Datendateien im Ordner dieser Tabelle: %1. Geben Sie ihnen zuerst eigene Dateien.</translation>
    </message>
    <message>
      <source>Deleted</source>
      <translation>Gelöscht</translation>
    </message>
    <message>
      <source>Deletes hide %1 of the stored rows (%2 of %3).</source>
      <translation>Löschungen verbergen %1 der gespeicherten Zeilen (%2 von %3).</translation>
    </message>
    <message>
      <source>Deletes hide an estimated %1 of the stored rows (about %2 of %3).</source>
      <translation>Löschungen verbergen schätzungsweise %1 der gespeicherten Zeilen (etwa %2 von %3).</translation>
    </message>
    <message>
      <source>Deletion vectors</source>
      <translation>Deletion Vectors</translation>
    </message>
    <message>
      <source>Deletion vectors hide %1 of the stored rows (%2 of %3).</source>
      <translation>Deletion Vectors verbergen %1 der gespeicherten Zeilen (%2 von %3).</translation>
    </message>
    <message>
      <source>Deletion vectors would avoid the rewrites, but cannot be used while %1 is on. Make fewer, larger edits instead.</source>
      <translation>Deletion Vectors würden das Neuschreiben vermeiden, sind aber nicht nutzbar, solange %1 eingeschaltet ist. Nehmen Sie stattdessen weniger, dafür größere Änderungen vor.</translation>
    </message>
    <message>
      <source>Deletion vectors: %1.</source>
      <translation>Deletion Vectors: %1.</translation>
    </message>
    <message>
      <source>Delta Lake writes this Iceberg metadata (UniForm), and other engines may only read it. Maintain the table as a Delta table.</source>
      <translation>Delta Lake schreibt diese Iceberg-Metadaten (UniForm), und andere Engines dürfen sie nur lesen. Pflegen Sie die Tabelle als Delta-Tabelle.</translation>
    </message>
    <message>
      <source>Delta refuses the feed while the table has a column named %1, so rename that first.</source>
      <translation>Delta lehnt den Feed ab, solange die Tabelle eine Spalte namens %1 hat; benennen Sie diese daher zuerst um.</translation>
    </message>
    <message>
      <source>Did it work?</source>
      <translation>Hat es gewirkt?</translation>
    </message>
    <message>
      <source>Difference</source>
      <translation>Differenz</translation>
    </message>
    <message>
      <source>Disk cache unused</source>
      <translation>Disk-Cache ungenutzt</translation>
    </message>
    <message>
      <source>Disk spills</source>
      <translation>Auslagerungen</translation>
    </message>
    <message>
      <source>Distance from the mean</source>
      <translation>Abstand vom Mittel</translation>
    </message>
    <message>
      <source>Distinct statements</source>
      <translation>Verschiedene Anweisungen</translation>
    </message>
    <message>
      <source>Distinct values</source>
      <translation>Verschiedene Werte</translation>
    </message>
    <message>
      <source>Do not run VACUUM yet: it could delete files that these shallow clones still read: %1. Drop them, or make them deep clones, first.</source>
      <translation>Führen Sie VACUUM noch nicht aus: Es könnte Dateien löschen, die diese Shallow Clones noch lesen: %1. Löschen Sie die Klone zuerst, oder machen Sie Deep Clones daraus.</translation>
    </message>
    <message>
      <source>Do not run VACUUM yet: it deletes files for good, and this table's retention is unsafe. Fix the retention first, and then import the log again.</source>
      <translation>Führen Sie VACUUM noch nicht aus: Es löscht Dateien endgültig, und die Aufbewahrung dieser Tabelle ist unsicher. Korrigieren Sie zuerst die Aufbewahrung, und importieren Sie dann das Log erneut.</translation>
    </message>
    <message>
      <source>Do not turn on speculation: this job's tasks write to another system, and a task that ran twice would write its rows twice.</source>
      <translation>Schalten Sie die spekulative Ausführung nicht ein: Die Tasks dieses Jobs schreiben in ein anderes System, und ein doppelt ausgeführter Task würde seine Zeilen doppelt schreiben.</translation>
    </message>
    <message>
      <source>Do what needs no cluster before the Spark session is created. If that code lists files or works on the data, move it onto the cluster.</source>
      <translation>Erledigen Sie alles, was keinen Cluster braucht, bevor die Spark-Sitzung erzeugt wird. Listet dieser Code Dateien auf oder verarbeitet er die Daten, verlagern Sie ihn in den Cluster.</translation>
    </message>
    <message>
      <source>Driver only</source>
      <translation>Nur Driver</translation>
    </message>
    <message>
      <source>Driver working alone</source>
      <translation>Driver arbeitet allein</translation>
    </message>
    <message>
      <source>Driver-only time</source>
      <translation>Nur Driver</translation>
    </message>
    <message>
      <source>Drop the BROADCAST hint from this join.</source>
      <translation>Entfernen Sie den BROADCAST-Hint aus diesem Join.</translation>
    </message>
    <message>
      <source>Drop the SHUFFLE hint from the join with %1.</source>
      <translation>Entfernen Sie den SHUFFLE-Hint aus dem Join mit %1.</translation>
    </message>
    <message>
      <source>Drop the broadcast() or the BROADCAST hint on this join. If it has none, Spark underestimated that side: give it the MERGE hint.</source>
      <translation>Entfernen Sie das broadcast() oder den BROADCAST-Hint an diesem Join. Gibt es keines von beiden, hat Spark diese Seite unterschätzt: Geben Sie ihr den MERGE-Hint.</translation>
    </message>
    <message>
      <source>Drop the coalesce(), or pass it %1. If the output must be that few files, repartition() at least lets the steps before the write use every core.</source>
      <translation>Entfernen Sie das coalesce(), oder übergeben Sie ihm %1. Muss die Ausgabe aus so wenigen Dateien bestehen, können mit repartition() wenigstens die Schritte vor dem Schreiben alle Kerne nutzen.</translation>
    </message>
    <message>
      <source>Drop the repartition(1), the large LIMIT or the aggregate over all rows that gathers them, or move it after the costly steps.</source>
      <translation>Entfernen Sie das repartition(1), das große LIMIT oder das Aggregat über alle Zeilen, das sie zusammenführt, oder verschieben Sie es hinter die teuren Schritte.</translation>
    </message>
    <message>
      <source>Drop the statistics and compute them again.</source>
      <translation>Löschen Sie die Statistiken, und berechnen Sie sie neu.</translation>
    </message>
    <message>
      <source>Duplicate</source>
      <translation>Duplikat</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Duration against baseline</source>
      <translation>Dauer vs. Baseline</translation>
    </message>
    <message>
      <source>Duration of each run</source>
      <translation>Dauer jedes Laufs</translation>
    </message>
    <message>
      <source>Dynamic allocation is on, but it keeps an executor that has one task, cached data or tracked shuffle files. Unpersist what is no longer needed, and stop the session when its work is done.</source>
      <translation>Die dynamische Zuteilung ist eingeschaltet, behält aber jeden Executor, der einen Task, Daten im Cache oder nachverfolgte Shuffle-Dateien hat. Geben Sie nicht mehr Benötigtes mit unpersist() frei, und beenden Sie die Sitzung, sobald ihre Arbeit getan ist.</translation>
    </message>
    <message>
      <source>Dynamic allocation is on, but its minimum keeps idle executors.</source>
      <translation>Die dynamische Zuteilung ist eingeschaltet, doch ihr Minimum hält untätige Executors fest.</translation>
    </message>
    <message>
      <source>Each host writes a file to each partition. Have one host write each, with a hint just before SELECT.</source>
      <translation>Jeder Host schreibt eine Datei in jede Partition. Lassen Sie jede Partition von nur einem Host schreiben, mit einem Hint direkt vor SELECT.</translation>
    </message>
    <message>
      <source>Each of the %1 partitions read holds very little, so compacting them would not help. Partition the table more coarsely, such as by month in place of day.</source>
      <translation>Jede der %1 gelesenen Partitionen enthält sehr wenig, daher würde Kompaktieren nicht helfen. Partitionieren Sie die Tabelle gröber, etwa nach Monat statt nach Tag.</translation>
    </message>
    <message>
      <source>Each partition holds very little, so compacting them would not help. Partition the table more coarsely, and aim for files of 256 MB.</source>
      <translation>Jede Partition enthält sehr wenig, daher würde Kompaktieren nicht helfen. Partitionieren Sie die Tabelle gröber, und streben Sie Dateien von 256 MB an.</translation>
    </message>
    <message>
      <source>Each partition holds very little, so compacting them would not help: all that the scan read would fit in one file. Copy the table into one with far fewer partitions, or with none.</source>
      <translation>Jede Partition enthält sehr wenig, Kompaktieren würde also nicht helfen: Alles, was der Scan gelesen hat, passt in eine Datei. Kopieren Sie die Tabelle in eine mit weit weniger Partitionen oder ganz ohne.</translation>
    </message>
    <message>
      <source>Each stage's part of the wall time, times the share of its task time that failed attempts took.</source>
      <translation>Der Anteil jeder Stage an der verstrichenen Zeit mal dem Anteil ihrer Task-Zeit, der auf Fehlversuche entfiel.</translation>
    </message>
    <message>
      <source>Each stage's part of the wall time, times the share of its task time that failed on the host.</source>
      <translation>Der Anteil jeder Stage an der verstrichenen Zeit mal dem Anteil ihrer Task-Zeit, der auf dem Host fehlschlug.</translation>
    </message>
    <message>
      <source>Each stage's part of the wall time, times the share of its task time that the host lost.</source>
      <translation>Der Anteil jeder Stage an der verstrichenen Zeit mal dem Anteil ihrer Task-Zeit, den der Host verlor.</translation>
    </message>
    <message>
      <source>Each task fetches from %1 earlier tasks, and only %2 from each, so the time goes on requests and seeks. Use fewer and larger tasks on both sides.</source>
      <translation>Jeder Task holt Daten von %1 früheren Tasks, und nur %2 von jedem, sodass die Zeit für Anfragen und Suchvorgänge aufgeht. Verwenden Sie auf beiden Seiten weniger und größere Tasks.</translation>
    </message>
    <message>
      <source>Each task has a heap of %1 already, so give it less data.</source>
      <translation>Jeder Task hat bereits einen Heap von %1; geben Sie ihm daher weniger Daten.</translation>
    </message>
    <message>
      <source>Each task has about %1 for sorting and joining, and spilled %2 beyond that.</source>
      <translation>Jeder Task hat etwa %1 für Sortierungen und Joins und lagerte darüber hinaus %2 aus.</translation>
    </message>
    <message>
      <source>Each task has about %1 for sorting and joining, and spilled data that took %2 more in memory.</source>
      <translation>Jeder Task hat etwa %1 zum Sortieren und für Joins und hat Daten ausgelagert, die im Speicher weitere %2 belegten.</translation>
    </message>
    <message>
      <source>Each task read one whole file of about %1, which Spark could not split.</source>
      <translation>Jeder Task las eine ganze Datei von etwa %1, die Spark nicht teilen konnte.</translation>
    </message>
    <message>
      <source>Each task writes a file of its own. Repartition the rows just before the write.</source>
      <translation>Jeder Task schreibt eine eigene Datei. Partitionieren Sie die Zeilen direkt vor dem Schreiben neu.</translation>
    </message>
    <message>
      <source>Each time, the RDD made by %1 was computed anew.</source>
      <translation>Das von %1 erzeugte RDD wurde jedes Mal neu berechnet.</translation>
    </message>
    <message>
      <source>Edits rewrote %1 of whole files to change a few rows, at versions: %2.</source>
      <translation>Änderungen schrieben %1 ganzer Dateien neu, um wenige Zeilen zu ändern, in den Versionen: %2.</translation>
    </message>
    <message>
      <source>Edits that changed at most %1 of the rows: %2.</source>
      <translation>Änderungen, die höchstens %1 der Zeilen betrafen: %2.</translation>
    </message>
    <message>
      <source>Elsewhere in the job, %1 ran at once.</source>
      <translation>An anderer Stelle im Job liefen %1 gleichzeitig.</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>Engine</translation>
    </message>
    <message>
      <source>Enlarge the sort buffer, keeping it under half of the task's heap.</source>
      <translation>Vergrößern Sie den Sortierpuffer, auf weniger als die Hälfte des Task-Heaps.</translation>
    </message>
    <message>
      <source>Enlarge the sort buffer, or split the data over more partitions.</source>
      <translation>Vergrößern Sie den Sortierpuffer, oder verteilen Sie die Daten auf mehr Partitionen.</translation>
    </message>
    <message>
      <source>Environment</source>
      <translation>Umgebung</translation>
    </message>
    <message>
      <source>Estimate against the peak</source>
      <translation>Schätzung gegenüber der Spitze</translation>
    </message>
    <message>
      <source>Estimate against the rows</source>
      <translation>Schätzung gegenüber den Zeilen</translation>
    </message>
    <message>
      <source>Estimated gain</source>
      <translation>Geschätzter Gewinn</translation>
    </message>
    <message>
      <source>Estimated rows</source>
      <translation>Geschätzte Zeilen</translation>
    </message>
    <message>
      <source>Events are missing in %1 places where the file is cut off or damaged.</source>
      <translation>An %1 Stellen, an denen die Datei abgeschnitten oder beschädigt ist, fehlen Ereignisse.</translation>
    </message>
    <message>
      <source>Events are missing in 1 place where the file is cut off or damaged.</source>
      <translation>An 1 Stelle, an der die Datei abgeschnitten oder beschädigt ist, fehlen Ereignisse.</translation>
    </message>
    <message>
      <source>Every file has statistics.</source>
      <translation>Jede Datei hat Statistiken.</translation>
    </message>
    <message>
      <source>Every partition of %1 is read.</source>
      <translation>Jede Partition von %1 wird gelesen.</translation>
    </message>
    <message>
      <source>Every reader replays those commits before it starts. Look in the writer's log for failed checkpoints, check that it writes them at all, and set the interval.</source>
      <translation>Jeder Leser spielt diese Commits ab, bevor er beginnt. Suchen Sie im Log des Writers nach fehlgeschlagenen Checkpoints, prüfen Sie, ob er überhaupt welche schreibt, und setzen Sie das Intervall.</translation>
    </message>
    <message>
      <source>Every scan merges the deletes with the data. Rewrite the data files that they apply to, and schedule that.</source>
      <translation>Jeder Scan verrechnet die Löschungen mit den Daten. Schreiben Sie die betroffenen Datendateien neu, und planen Sie das regelmäßig ein.</translation>
    </message>
    <message>
      <source>Exceeded memory limit</source>
      <translation>Speichergrenze überschritten</translation>
    </message>
    <message>
      <source>Executor %1 on %2 ended with: %3</source>
      <translation>Executor %1 auf %2 endete mit: %3</translation>
    </message>
    <message>
      <source>Executors</source>
      <translation>Executors</translation>
    </message>
    <message>
      <source>Executors lost</source>
      <translation>Verlorene Executors</translation>
    </message>
    <message>
      <source>Executors lost: %1 of %2.</source>
      <translation>Verlorene Executors: %1 von %2.</translation>
    </message>
    <message>
      <source>Executors were there and had no task, so the driver was slow to hand tasks out. Look in its log for long pauses at that time.</source>
      <translation>Executors waren vorhanden und hatten keinen Task, der Driver verteilte die Tasks also zu langsam. Suchen Sie in seinem Log nach langen Pausen zu dieser Zeit.</translation>
    </message>
    <message>
      <source>Expected %1, but found “%2”.</source>
      <translation>Erwartet: %1, gefunden: „%2“.</translation>
    </message>
    <message>
      <source>Expected %1, but the statement ends.</source>
      <translation>Erwartet: %1, doch die Anweisung endet.</translation>
    </message>
    <message>
      <source>Expected a closing quote for this one.</source>
      <translation>Zu diesem Anführungszeichen fehlt das schließende.</translation>
    </message>
    <message>
      <source>Expected rate</source>
      <translation>Erwartete Rate</translation>
    </message>
    <message>
      <source>Expected speed</source>
      <translation>Erwartete Geschwindigkeit</translation>
    </message>
    <message>
      <source>Expected the end of this comment, which is never closed.</source>
      <translation>Dieser Kommentar wird nie geschlossen.</translation>
    </message>
    <message>
      <source>Expire snapshots regularly.</source>
      <translation>Lassen Sie Snapshots regelmäßig verfallen.</translation>
    </message>
    <message>
      <source>Expire them, and schedule that. It deletes files for good, and ends time travel, rollback and incremental reads before the time in the statement.</source>
      <translation>Lassen Sie sie verfallen, und planen Sie das regelmäßig ein. Das löscht Dateien endgültig und beendet Time Travel, Rollbacks und inkrementelles Lesen vor der Zeit in der Anweisung.</translation>
    </message>
    <message>
      <source>Exploding join</source>
      <translation>Explodierender Join</translation>
    </message>
    <message>
      <source>Expressions</source>
      <translation>Ausdrücke</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Fehlgeschlagen</translation>
    </message>
    <message>
      <source>Failed and repeated work</source>
      <translation>Fehlgeschlagene und wiederholte Arbeit</translation>
    </message>
    <message>
      <source>Failed attempts</source>
      <translation>Fehlversuche</translation>
    </message>
    <message>
      <source>Failed attempts on %1</source>
      <translation>Fehlversuche auf %1</translation>
    </message>
    <message>
      <source>Failed attempts per task</source>
      <translation>Fehlversuche je Task</translation>
    </message>
    <message>
      <source>Failed job</source>
      <translation>Fehlgeschlagener Job</translation>
    </message>
    <message>
      <source>Failed jobs</source>
      <translation>Fehlgeschlagene Jobs</translation>
    </message>
    <message>
      <source>Failed queries</source>
      <translation>Fehlgeschlagene Abfragen</translation>
    </message>
    <message>
      <source>Failed query</source>
      <translation>Fehlgeschlagene Abfrage</translation>
    </message>
    <message>
      <source>Failed runs</source>
      <translation>Fehlgeschlagen</translation>
    </message>
    <message>
      <source>Failed runs went from %1 of %2 to %3 of %4.</source>
      <translation>Fehlgeschlagene Läufe: vorher %1 von %2, seither %3 von %4.</translation>
    </message>
    <message>
      <source>Failing host</source>
      <translation>Fehlerhafter Host</translation>
    </message>
    <message>
      <source>Fails when a hash join ran out of memory and wrote partitions to disk.</source>
      <translation>Schlägt fehl, wenn einem Hash-Join der Speicher ausging und er Partitionen auf die Platte schrieb.</translation>
    </message>
    <message>
      <source>Fails when a scan of Parquet files read many columns.</source>
      <translation>Schlägt fehl, wenn ein Scan von Parquet-Dateien viele Spalten las.</translation>
    </message>
    <message>
      <source>Fails when a scan read many rows and its filters dropped nearly all of them. A Spark scan must also have read every partition, and is graded by the time that this took.</source>
      <translation>Schlägt fehl, wenn ein Scan viele Zeilen las und seine Filter fast alle verwarfen. Ein Spark-Scan muss zudem jede Partition gelesen haben und wird nach der dafür benötigten Zeit bewertet.</translation>
    </message>
    <message>
      <source>Fails when a scan waited for runtime filters for much of the query's time.</source>
      <translation>Schlägt fehl, wenn ein Scan einen Großteil der Abfragezeit auf Laufzeitfilter wartete.</translation>
    </message>
    <message>
      <source>Fails when a statement spent much of its time updating the catalog or the metastore.</source>
      <translation>Schlägt fehl, wenn eine Anweisung einen großen Teil ihrer Zeit mit dem Aktualisieren des Katalogs oder des Metastores verbrachte.</translation>
    </message>
    <message>
      <source>Fails when an aggregation ran out of memory and wrote partitions to disk.</source>
      <translation>Schlägt fehl, wenn einer Aggregation der Speicher ausging und sie Partitionen auf die Platte schrieb.</translation>
    </message>
    <message>
      <source>Fails when failed attempts exceed a share of the job's tasks. Killed attempts are not failures.</source>
      <translation>Schlägt fehl, wenn die Fehlversuche einen Anteil der Tasks des Jobs übersteigen. Zwangsweise beendete Versuche gelten nicht als Fehler.</translation>
    </message>
    <message>
      <source>Fails when starting the fragments on their hosts took much of the query's time.</source>
      <translation>Schlägt fehl, wenn der Start der Fragmente auf ihren Hosts einen Großteil der Abfragezeit brauchte.</translation>
    </message>
    <message>
      <source>Fails when the planner found statistics that cannot be right.</source>
      <translation>Schlägt fehl, wenn der Planer Statistiken fand, die nicht stimmen können.</translation>
    </message>
    <message>
      <source>Fails when the planner lacked table or column statistics.</source>
      <translation>Schlägt fehl, wenn dem Planer Tabellen- oder Spaltenstatistiken fehlten.</translation>
    </message>
    <message>
      <source>Fails when the query spent much of its time in its pool's queue.</source>
      <translation>Schlägt fehl, wenn die Abfrage einen Großteil ihrer Zeit in der Warteschlange ihres Pools verbrachte.</translation>
    </message>
    <message>
      <source>Failures do not gather on one host.</source>
      <translation>Fehler häufen sich auf keinem Host.</translation>
    </message>
    <message>
      <source>Faster: %1</source>
      <translation>Schneller: %1</translation>
    </message>
    <message>
      <source>Fetching rows</source>
      <translation>Zeilen abrufen</translation>
    </message>
    <message>
      <source>Fewer files and partitions also shorten it.</source>
      <translation>Auch weniger Dateien und Partitionen verkürzen sie.</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Datei</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>Files and table disagree on a column's type. Cast the column where it is written, and rewrite the files that have the other type.</source>
      <translation>Der Typ einer Spalte ist in den Dateien ein anderer als in der Tabelle. Wandeln Sie die Spalte beim Schreiben um, und schreiben Sie die Dateien mit dem anderen Typ neu.</translation>
    </message>
    <message>
      <source>Files read</source>
      <translation>Gelesene Dateien</translation>
    </message>
    <message>
      <source>Files that %1 read: %3, of %2.</source>
      <translation>Von %1 gelesene Dateien: %3, mit %2.</translation>
    </message>
    <message>
      <source>Files that %1 wrote: %3, of %2.</source>
      <translation>Von %1 geschriebene Dateien: %3, mit %2.</translation>
    </message>
    <message>
      <source>Files that compaction would save</source>
      <translation>Durch Kompaktieren eingesparte Dateien</translation>
    </message>
    <message>
      <source>Files without statistics</source>
      <translation>Dateien ohne Statistiken</translation>
    </message>
    <message>
      <source>Files without statistics, which no query can skip: %1 of %2.</source>
      <translation>Dateien ohne Statistiken, die keine Abfrage überspringen kann: %1 von %2.</translation>
    </message>
    <message>
      <source>Files written</source>
      <translation>Geschriebene Dateien</translation>
    </message>
    <message>
      <source>Filter %1 on its partition columns, or partition it by the columns that queries filter on most.</source>
      <translation>Filtern Sie %1 nach den Partitionsspalten, oder partitionieren Sie die Tabelle nach den Spalten, nach denen Abfragen am häufigsten filtern.</translation>
    </message>
    <message>
      <source>Filter before grouping, group by a coarser column, or keep the result in a summary table.</source>
      <translation>Filtern Sie vor dem Gruppieren, gruppieren Sie nach einer gröberen Spalte, oder speichern Sie das Ergebnis in einer Summentabelle.</translation>
    </message>
    <message>
      <source>Filter inside the view, and select only the columns you need. Store one that is costly or repeated as a table.</source>
      <translation>Filtern Sie in der View, und wählen Sie nur die benötigten Spalten. Speichern Sie eine teure oder wiederholte View als Tabelle.</translation>
    </message>
    <message>
      <source>Filter on a large table</source>
      <translation>Filter auf großer Tabelle</translation>
    </message>
    <message>
      <source>Filter on partition columns, or partition by the columns that queries filter on most.</source>
      <translation>Filtern Sie nach Partitionsspalten, oder partitionieren Sie nach den Spalten, nach denen Abfragen am häufigsten filtern.</translation>
    </message>
    <message>
      <source>Filter on the table's primary key or partition columns, and check the tablet servers' load.</source>
      <translation>Filtern Sie nach dem Primärschlüssel oder den Partitionsspalten der Tabelle, und prüfen Sie die Last der Tablet-Server.</translation>
    </message>
    <message>
      <source>Filter or aggregate before the largest join or sort, which the query's profile shows, or use a larger warehouse.</source>
      <translation>Filtern oder aggregieren Sie vor dem größten Join oder der größten Sortierung, die das Profil der Abfrage zeigt, oder verwenden Sie ein größeres Warehouse.</translation>
    </message>
    <message>
      <source>Filter or aggregate each side before the join, or store them joined if many statements need that.</source>
      <translation>Filtern oder aggregieren Sie jede Seite vor dem Join, oder speichern Sie beide verknüpft, wenn viele Anweisungen das brauchen.</translation>
    </message>
    <message>
      <source>Filter rows and drop columns before the largest join, aggregation or sort.</source>
      <translation>Filtern Sie Zeilen und entfernen Sie Spalten vor dem größten Join, der größten Aggregation oder Sortierung.</translation>
    </message>
    <message>
      <source>Filter the join's right side and take fewer columns from it, or denormalize so that the join is not needed.</source>
      <translation>Filtern Sie die rechte Seite des Joins und nehmen Sie weniger Spalten daraus, oder denormalisieren Sie, sodass der Join entfällt.</translation>
    </message>
    <message>
      <source>Filter the join's right side, raise MEM_LIMIT, add memory, or denormalize.</source>
      <translation>Filtern Sie die rechte Seite des Joins, erhöhen Sie MEM_LIMIT, ergänzen Sie Speicher, oder denormalisieren Sie.</translation>
    </message>
    <message>
      <source>Filter the large table before the join, and keep statistics current so that the small side is the one broadcast.</source>
      <translation>Filtern Sie die große Tabelle vor dem Join, und halten Sie die Statistiken aktuell, damit die kleine Seite per Broadcast verteilt wird.</translation>
    </message>
    <message>
      <source>Find out why the writer makes no checkpoints, and set delta.checkpointInterval.</source>
      <translation>Klären Sie, warum der Writer keine Checkpoints erzeugt, und setzen Sie delta.checkpointInterval.</translation>
    </message>
    <message>
      <source>Find the frequent join or grouping key, often null or a default, and filter, salt or split it.</source>
      <translation>Finden Sie den häufigen Join- oder Gruppierungsschlüssel, oft NULL oder ein Standardwert, und filtern, salzen oder teilen Sie ihn.</translation>
    </message>
    <message>
      <source>Finding and fix</source>
      <translation>Befund und Behebung</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>Finds a long stage with data enough to share out, which kept few of the cores busy because it had too few tasks: a single partition, a coalesce(), or files that cannot be split.</source>
      <translation>Findet eine lange Stage, die genug Daten zum Verteilen hatte, aber wegen zu weniger Tasks nur wenige Kerne auslastete: durch eine einzige Partition, ein coalesce() oder nicht teilbare Dateien.</translation>
    </message>
    <message>
      <source>Finds a task that read far more input than the mean of its stage. Warns past one limit and fails past both.</source>
      <translation>Findet einen Task, der weit mehr Eingabe las als das Mittel seiner Stage. Warnt jenseits eines Grenzwerts und schlägt jenseits beider fehl.</translation>
    </message>
    <message>
      <source>Finds a task that received far more shuffled data than the mean of its stage. Warns past one limit and fails past both.</source>
      <translation>Findet einen Task, der weit mehr Shuffle-Daten erhielt als das Mittel seiner Stage. Warnt jenseits eines Grenzwerts und schlägt jenseits beider fehl.</translation>
    </message>
    <message>
      <source>Finds a task that took far longer than the mean of its stage. Warns past one limit and fails past both.</source>
      <translation>Findet einen Task, der weit länger brauchte als das Mittel seiner Stage. Warnt jenseits eines Grenzwerts und schlägt jenseits beider fehl.</translation>
    </message>
    <message>
      <source>Finds a task that worked through its data far more slowly than the mean of its stage. Warns past one limit and fails past both.</source>
      <translation>Findet einen Task, der seine Daten weit langsamer verarbeitete als das Mittel seiner Stage. Warnt jenseits eines Grenzwerts und schlägt jenseits beider fehl.</translation>
    </message>
    <message>
      <source>Finds a task that wrote far more than the mean of its stage. Warns past one limit and fails past both.</source>
      <translation>Findet einen Task, der weit mehr schrieb als das Mittel seiner Stage. Warnt jenseits eines Grenzwerts und schlägt jenseits beider fehl.</translation>
    </message>
    <message>
      <source>Finds stages of hundreds of tasks that are mostly empty, or spend most of their time starting and ending.</source>
      <translation>Findet Stages mit Hunderten von Tasks, die überwiegend leer sind oder die meiste Zeit mit Starten und Beenden verbringen.</translation>
    </message>
    <message>
      <source>Fingerprint</source>
      <translation>Fingerabdruck</translation>
    </message>
    <message>
      <source>Fix the commonest cause first. Memory errors need larger containers or smaller tasks.</source>
      <translation>Beheben Sie zuerst die häufigste Ursache. Speicherfehler verlangen größere Container oder kleinere Tasks.</translation>
    </message>
    <message>
      <source>Fix the slow queries that held the pool, or lower their MEM_LIMIT, before you enlarge it.</source>
      <translation>Beheben Sie die langsamen Abfragen, die den Pool belegten, oder senken Sie ihr MEM_LIMIT, bevor Sie ihn vergrößern.</translation>
    </message>
    <message>
      <source>Fix what made them slow or kept them queued before you raise the time limit.</source>
      <translation>Beheben Sie, was sie verlangsamt oder in der Warteschlange gehalten hat, bevor Sie das Zeitlimit erhöhen.</translation>
    </message>
    <message>
      <source>Fix what the error names. If it comes back on every run, the cause is in the code or the data, and retries will not help.</source>
      <translation>Beheben Sie, was der Fehler nennt. Tritt er bei jedem Lauf auf, liegt die Ursache im Code oder in den Daten, und Wiederholungen helfen nicht.</translation>
    </message>
    <message>
      <source>Fix what the error names. If the same task fails each time, the cause is in the code or the data, and more retries will not help.</source>
      <translation>Beheben Sie, was der Fehler nennt. Schlägt jedes Mal derselbe Task fehl, liegt die Ursache im Code oder in den Daten, und mehr Wiederholungen helfen nicht.</translation>
    </message>
    <message>
      <source>Fold SELECTs that differ only in a value into one with IN or CASE, or split the statement into steps.</source>
      <translation>Fassen Sie SELECTs, die sich nur in einem Wert unterscheiden, mit IN oder CASE zusammen, oder teilen Sie die Anweisung in Schritte.</translation>
    </message>
    <message>
      <source>For %1 from %2, no stage ran while the job held %3 cores.</source>
      <translation>Ab %2 lief %1 lang keine Stage, während der Job %3 Kerne hielt.</translation>
    </message>
    <message>
      <source>For %1, %2 read %3 and the other hosts %4 on average.</source>
      <translation>Für %1 las %2 %3, die anderen Hosts im Mittel %4.</translation>
    </message>
    <message>
      <source>For %1, no task ran at all.</source>
      <translation>%1 lang lief überhaupt kein Task.</translation>
    </message>
    <message>
      <source>Forgotten metadata files, to fail</source>
      <translation>Vergessene Metadatendateien, für ein Problem</translation>
    </message>
    <message>
      <source>Forgotten metadata files, to warn</source>
      <translation>Vergessene Metadatendateien, für eine Warnung</translation>
    </message>
    <message>
      <source>From %1 to %2.</source>
      <translation>Von %1 bis %2.</translation>
    </message>
    <message>
      <source>GC</source>
      <translation>GC</translation>
    </message>
    <message>
      <source>GC time</source>
      <translation>GC-Zeit</translation>
    </message>
    <message>
      <source>Gain: %1</source>
      <translation>Gewinn: %1</translation>
    </message>
    <message>
      <source>Garbage collection</source>
      <translation>Garbage Collection</translation>
    </message>
    <message>
      <source>Generating code took %1 in fragment %3, %2 of the query's time.</source>
      <translation>Die Codegenerierung brauchte in Fragment %3 %1, also %2 der Abfragezeit.</translation>
    </message>
    <message>
      <source>Give a shared cluster a short auto-termination, and run scheduled work on a job cluster, which ends with it.</source>
      <translation>Lassen Sie einen gemeinsam genutzten Cluster nach kurzer Zeit automatisch beenden, und führen Sie geplante Arbeit auf einem Job-Cluster aus, der mit ihr endet.</translation>
    </message>
    <message>
      <source>Give each task more heap, or less data.</source>
      <translation>Geben Sie jedem Task mehr Heap oder weniger Daten.</translation>
    </message>
    <message>
      <source>Give the job more capacity, or run it when its queue is less busy.</source>
      <translation>Geben Sie dem Job mehr Kapazität, oder starten Sie ihn, wenn seine Warteschlange weniger ausgelastet ist.</translation>
    </message>
    <message>
      <source>Give the pool %1 of memory, if the hosts have it to spare.</source>
      <translation>Geben Sie dem Pool %1 Speicher, falls die Hosts ihn entbehren können.</translation>
    </message>
    <message>
      <source>Give the reader the schema.</source>
      <translation>Geben Sie beim Lesen das Schema an.</translation>
    </message>
    <message>
      <source>Give the schema, so that the files are read only once. To get it, print df.schema after one run that infers it.</source>
      <translation>Geben Sie das Schema an, damit die Dateien nur einmal gelesen werden. Sie erhalten es, indem Sie nach einem Lauf, der es ableitet, df.schema ausgeben.</translation>
    </message>
    <message>
      <source>Give the stage at least a task for each core.</source>
      <translation>Geben Sie der Stage mindestens einen Task je Kern.</translation>
    </message>
    <message>
      <source>Give the state a timeout or a time to live, and remove a key's state when that passes.</source>
      <translation>Geben Sie dem Zustand ein Timeout oder eine Lebensdauer, und entfernen Sie den Zustand eines Schlüssels nach deren Ablauf.</translation>
    </message>
    <message>
      <source>Give the tasks larger containers (%1), and raise any -Xmx with them. The log does not show their size now, and the job's configuration was not supplied.</source>
      <translation>Geben Sie den Tasks größere Container (%1), und erhöhen Sie ein etwaiges -Xmx entsprechend. Das Log nennt ihre jetzige Größe nicht, und die Konfiguration des Jobs lag nicht bei.</translation>
    </message>
    <message>
      <source>Give the window a PARTITION BY. For a total over all rows, compute it once with an aggregate and cross join that one row. For unique numbers, use monotonically_increasing_id() or zipWithIndex().</source>
      <translation>Geben Sie dem Fenster ein PARTITION BY. Berechnen Sie eine Summe über alle Zeilen einmal mit einem Aggregat, und fügen Sie diese eine Zeile per Cross Join an. Verwenden Sie für eindeutige Nummern monotonically_increasing_id() oder zipWithIndex().</translation>
    </message>
    <message>
      <source>Given</source>
      <translation>Zugeteilt</translation>
    </message>
    <message>
      <source>Gone</source>
      <translation>Verschwunden</translation>
    </message>
    <message>
      <source>Grant the job's user access to the path or table that the error names.</source>
      <translation>Erteilen Sie dem Benutzer des Jobs Zugriff auf den Pfad oder die Tabelle, die der Fehler nennt.</translation>
    </message>
    <message>
      <source>Grant the privilege that the error names, or run the statement as a user who has it.</source>
      <translation>Erteilen Sie das im Fehler genannte Recht, oder führen Sie die Anweisung als Benutzer aus, der es hat.</translation>
    </message>
    <message>
      <source>Group by fewer or narrower columns, and use NDV() where a close count of distinct values will do.</source>
      <translation>Gruppieren Sie nach weniger oder schmaleren Spalten, und verwenden Sie NDV(), wo eine ungefähre Zahl verschiedener Werte genügt.</translation>
    </message>
    <message>
      <source>Group by fewer or narrower columns, or filter the rows before they are grouped.</source>
      <translation>Gruppieren Sie nach weniger oder schmaleren Spalten, oder filtern Sie die Zeilen vor dem Gruppieren.</translation>
    </message>
    <message>
      <source>Group by the keys alone, and join the descriptive columns back afterwards.</source>
      <translation>Gruppieren Sie nur nach den Schlüsseln, und holen Sie die beschreibenden Spalten danach per Join dazu.</translation>
    </message>
    <message>
      <source>Group the input into splits of %1.</source>
      <translation>Fassen Sie die Eingabe zu Splits von %1 zusammen.</translation>
    </message>
    <message>
      <source>Grouping by %1 makes very many groups.</source>
      <translation>Das Gruppieren nach %1 erzeugt sehr viele Gruppen.</translation>
    </message>
    <message>
      <source>Growing stream state</source>
      <translation>Wachsender Stream-Zustand</translation>
    </message>
    <message>
      <source>Growth of the batches' duration or backlog</source>
      <translation>Zunahme der Batch-Dauer oder des Rückstands</translation>
    </message>
    <message>
      <source>Half of the fetching, as a share of the stage's wall time.</source>
      <translation>Die Hälfte des Abholens, als Anteil an der Laufzeit der Stage.</translation>
    </message>
    <message>
      <source>Half of those stretches, as the log does not show what the driver did. The cores held in them are its waste.</source>
      <translation>Die Hälfte dieser Zeitspannen, da das Log nicht zeigt, was der Driver tat. Die währenddessen gehaltenen Kerne zählen als Verschwendung.</translation>
    </message>
    <message>
      <source>Half the cores (%1 in place of %2): %3, %4.</source>
      <translation>Halb so viele Kerne (%1 statt %2): %3, %4.</translation>
    </message>
    <message>
      <source>Hash join spilled</source>
      <translation>Hash-Join ausgelagert</translation>
    </message>
    <message>
      <source>Have one task or host write each partition, or write fewer partitions.</source>
      <translation>Lassen Sie jede Partition von nur einem Task oder Host schreiben, oder schreiben Sie weniger Partitionen.</translation>
    </message>
    <message>
      <source>Have streams read the change data feed, or skip those commits.</source>
      <translation>Lassen Sie Streams den Change Data Feed lesen oder diese Commits überspringen.</translation>
    </message>
    <message>
      <source>Have the client fetch its rows and close the query at once.</source>
      <translation>Lassen Sie den Client seine Zeilen sofort abholen und die Abfrage schließen.</translation>
    </message>
    <message>
      <source>Have the input written as %1 files or more, or in a form that can be split, such as Parquet or bzip2. Gzip and multi-line JSON or CSV are always read whole.</source>
      <translation>Lassen Sie die Eingabe in mindestens %1 Dateien oder in einem teilbaren Format wie Parquet oder bzip2 schreiben. Gzip sowie mehrzeiliges JSON oder CSV werden immer am Stück gelesen.</translation>
    </message>
    <message>
      <source>Have the join shuffle both sides: drop the hint, lower the threshold, or compute statistics.</source>
      <translation>Lassen Sie den Join beide Seiten per Shuffle verteilen: Entfernen Sie den Hint, senken Sie den Schwellenwert, oder berechnen Sie Statistiken.</translation>
    </message>
    <message>
      <source>Have the source read in parallel. For JDBC, set partitionColumn, lowerBound, upperBound and numPartitions, to no more connections than the database can take.</source>
      <translation>Lassen Sie die Quelle parallel lesen. Setzen Sie für JDBC partitionColumn, lowerBound, upperBound und numPartitions, mit nicht mehr Verbindungen, als die Datenbank verkraftet.</translation>
    </message>
    <message>
      <source>Health</source>
      <translation>Zustand</translation>
    </message>
    <message>
      <source>Health check</source>
      <translation>Zustandsprüfung</translation>
    </message>
    <message>
      <source>Heap</source>
      <translation>Heap</translation>
    </message>
    <message>
      <source>Heavy edits</source>
      <translation>Teure Änderungen</translation>
    </message>
    <message>
      <source>Heavy key</source>
      <translation>Übergroßer Schlüssel</translation>
    </message>
    <message>
      <source>Held</source>
      <translation>Belegt</translation>
    </message>
    <message>
      <source>High-cardinality GROUP BY</source>
      <translation>GROUP BY mit vielen Werten</translation>
    </message>
    <message>
      <source>Hive can do that by itself, unless the query has DISTINCT on different columns.</source>
      <translation>Hive kann das selbst, sofern die Abfrage kein DISTINCT auf verschiedenen Spalten hat.</translation>
    </message>
    <message>
      <source>Hive's vectorised code met a column of another type than it expected. Check that the files' types are the table's. If they are, run this query with hive.vectorized.execution.enabled=false.</source>
      <translation>Der vektorisierte Code von Hive traf auf eine Spalte mit einem anderen Typ als erwartet. Prüfen Sie, ob die Typen der Dateien denen der Tabelle entsprechen. Wenn ja, führen Sie diese Abfrage mit hive.vectorized.execution.enabled=false aus.</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Host</translation>
    </message>
    <message>
      <source>Host time skew</source>
      <translation>Schieflage der Host-Zeit</translation>
    </message>
    <message>
      <source>Hour of day</source>
      <translation>Tageszeit</translation>
    </message>
    <message>
      <source>How much sooner the flagged stages would end with that task at the mean speed, where no other stage still ran.</source>
      <translation>Wie viel früher die gemeldeten Stages endeten, wenn dieser Task den mittleren Durchsatz hätte, soweit keine andere Stage mehr lief.</translation>
    </message>
    <message>
      <source>How much sooner the flagged stages would end with that task at the mean, but no sooner than their work allows on the job's cores, and only where no other stage still ran.</source>
      <translation>Wie viel früher die gemeldeten Stages endeten, wenn dieser Task im Mittel läge, jedoch nicht früher, als ihre Arbeit auf den Kernen des Jobs erlaubt, und nur soweit keine andere Stage mehr lief.</translation>
    </message>
    <message>
      <source>How much sooner the stage would end with that task at the mean, where no other stage still ran.</source>
      <translation>Um wie viel früher die Stage endete, läge dieser Task im Mittel, soweit keine andere Stage noch lief.</translation>
    </message>
    <message>
      <source>Hue's history keeps only the start of a long statement.</source>
      <translation>Der Verlauf von Hue behält nur den Anfang einer langen Anweisung.</translation>
    </message>
    <message>
      <source>ID</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>Idle core time</source>
      <translation>Leerlaufzeit der Kerne</translation>
    </message>
    <message>
      <source>Idle cores</source>
      <translation>Kerne im Leerlauf</translation>
    </message>
    <message>
      <source>Idle executors</source>
      <translation>Executors im Leerlauf</translation>
    </message>
    <message>
      <source>Idle share of core time</source>
      <translation>Leerlaufanteil der Kernzeit</translation>
    </message>
    <message>
      <source>If a stream reads the table and need not see the deletes, let it skip those commits.</source>
      <translation>Liest ein Stream die Tabelle und braucht die Löschungen nicht, lassen Sie ihn diese Commits überspringen.</translation>
    </message>
    <message>
      <source>If a stream reads the table, have it read the change data feed (readChangeFeed), which delivers updates and deletes. skipChangeCommits skips such commits whole, with their inserts.</source>
      <translation>Liest ein Stream die Tabelle, lassen Sie ihn den Change Data Feed lesen (readChangeFeed), der Aktualisierungen und Löschungen liefert. skipChangeCommits überspringt solche Commits ganz, samt ihren Einfügungen.</translation>
    </message>
    <message>
      <source>If it is one, import its CREATE TABLE or its statistics, and this issue goes. Otherwise convert it to one of those formats.</source>
      <translation>Ist sie eine solche Tabelle, importieren Sie ihr CREATE TABLE oder ihre Statistiken; dann entfällt dieses Problem. Wandeln Sie sie andernfalls in eines dieser Formate um.</translation>
    </message>
    <message>
      <source>If nothing was tuned, check that the run did all its work.</source>
      <translation>Wurde nichts optimiert, prüfen Sie, ob der Lauf seine ganze Arbeit erledigt hat.</translation>
    </message>
    <message>
      <source>If only some partitions are needed, add a filter on a partition column, joined to the others by AND.</source>
      <translation>Werden nur einige Partitionen gebraucht, ergänzen Sie einen Filter auf eine Partitionsspalte, mit den übrigen durch AND verknüpft.</translation>
    </message>
    <message>
      <source>If only some partitions are needed, add a filter on a partition column, joined to the others by AND: %1.</source>
      <translation>Werden nur einige Partitionen gebraucht, ergänzen Sie einen Filter auf eine Partitionsspalte, mit den übrigen durch AND verknüpft: %1.</translation>
    </message>
    <message>
      <source>If other jobs copy this table, the change data feed lets them read only the changed rows. It records nothing from before it is turned on.</source>
      <translation>Kopieren andere Jobs diese Tabelle, können sie mit dem Change Data Feed nur die geänderten Zeilen lesen. Er erfasst nichts aus der Zeit vor dem Einschalten.</translation>
    </message>
    <message>
      <source>If pandas needs every row, have Arrow convert them, which needs PyArrow on the driver.</source>
      <translation>Braucht pandas alle Zeilen, lassen Sie sie von Arrow umwandeln; dazu muss PyArrow auf dem Driver installiert sein.</translation>
    </message>
    <message>
      <source>If that instance had more rows, a key is too frequent. If not, its host is slow.</source>
      <translation>Hatte diese Instanz mehr Zeilen, ist ein Schlüssel zu häufig. Andernfalls ist ihr Host langsam.</translation>
    </message>
    <message>
      <source>If that side is small, it was slow to compute or waited for executors: then raise spark.sql.broadcastTimeout instead.</source>
      <translation>Ist diese Seite klein, dauerte ihre Berechnung lange oder sie wartete auf Executors: Erhöhen Sie dann stattdessen spark.sql.broadcastTimeout.</translation>
    </message>
    <message>
      <source>If that spoils the join order, set it yourself with SELECT STRAIGHT_JOIN, which joins in the order of FROM.</source>
      <translation>Verdirbt das die Join-Reihenfolge, legen Sie sie mit SELECT STRAIGHT_JOIN selbst fest; es verknüpft in der Reihenfolge von FROM.</translation>
    </message>
    <message>
      <source>If the input did not change as much, check joins, filters and the output's compression.</source>
      <translation>Hat sich die Eingabe nicht ebenso geändert, prüfen Sie Joins, Filter und die Kompression der Ausgabe.</translation>
    </message>
    <message>
      <source>If the input did not grow as much, look for a join that multiplies rows, or lost compression.</source>
      <translation>Ist die Eingabe nicht ebenso gewachsen, suchen Sie einen Join, der Zeilen vervielfacht, oder entfallene Kompression.</translation>
    </message>
    <message>
      <source>If the input did not shrink as much, look for a filter or join that drops rows.</source>
      <translation>Ist die Eingabe nicht ebenso geschrumpft, suchen Sie einen Filter oder Join, der Zeilen verwirft.</translation>
    </message>
    <message>
      <source>If the task read more than the others, spread the data. If not, suspect its host.</source>
      <translation>Las der Task mehr als die anderen, verteilen Sie die Daten. Andernfalls liegt es vermutlich an seinem Host.</translation>
    </message>
    <message>
      <source>If this data is read often, turn on the data cache with the daemons' --data_cache flag.</source>
      <translation>Werden diese Daten oft gelesen, schalten Sie den Datencache mit dem Flag --data_cache der Daemons ein.</translation>
    </message>
    <message>
      <source>Impala and Hive have no statement for that.</source>
      <translation>Impala und Hive haben dafür keine Anweisung.</translation>
    </message>
    <message>
      <source>Impala reported no warnings.</source>
      <translation>Impala meldete keine Warnungen.</translation>
    </message>
    <message>
      <source>Impala retried this as query %1.</source>
      <translation>Impala wiederholte dies als Abfrage %1.</translation>
    </message>
    <message>
      <source>Impala rewrites only tables that write Parquet and have no complex types.</source>
      <translation>Impala schreibt nur Tabellen neu, die Parquet schreiben und keine komplexen Typen haben.</translation>
    </message>
    <message>
      <source>Impala waited %1 for the client to fetch rows, %2 of the time.</source>
      <translation>Impala wartete %1 darauf, dass der Client Zeilen abholt, %2 der Zeit.</translation>
    </message>
    <message>
      <source>Impala warned: %1</source>
      <translation>Impala warnte: %1</translation>
    </message>
    <message>
      <source>Impala's queries hold no cores, so only their memory counts.</source>
      <translation>Abfragen von Impala belegen keine Kerne, daher zählt nur ihr Speicher.</translation>
    </message>
    <message>
      <source>Impala's queries hold no cores, so the %1 that they used are neither counted as held nor priced.</source>
      <translation>Abfragen von Impala belegen keine Kerne, daher werden die von ihnen genutzten %1 weder als belegt gezählt noch bepreist.</translation>
    </message>
    <message>
      <source>Impala's reason: %1</source>
      <translation>Begründung von Impala: %1</translation>
    </message>
    <message>
      <source>Impala: an instance's time to open files. Spark: the share of the scan's time, and of listing, that fewer files would save if a file costs as much as 4 MB of data.</source>
      <translation>Impala: die Zeit einer Instanz zum Öffnen von Dateien. Spark: der Anteil der Zeit für Scan und Auflisten, den weniger Dateien einsparen würden, wenn eine Datei so viel kostet wie 4 MB Daten.</translation>
    </message>
    <message>
      <source>Impala: files</source>
      <translation>Impala: Dateien</translation>
    </message>
    <message>
      <source>Impala: rows on the right side</source>
      <translation>Impala: Zeilen der rechten Seite</translation>
    </message>
    <message>
      <source>Impala: rows read</source>
      <translation>Impala: gelesene Zeilen</translation>
    </message>
    <message>
      <source>Impala: smallest mean file size</source>
      <translation>Impala: kleinste mittlere Dateigröße</translation>
    </message>
    <message>
      <source>Impala: the time to build, less a host's share of it. Spark: the driver's time to build and send it, or the whole query if it failed.</source>
      <translation>Impala: die Zeit für den Aufbau abzüglich des Anteils eines Hosts. Spark: die Zeit des Drivers für Aufbau und Versand oder, bei einem Fehlschlag, die ganze Abfrage.</translation>
    </message>
    <message>
      <source>Impala: the time to update the metastore. Spark: the share of the time to write and to commit that fewer files would save.</source>
      <translation>Impala: die Zeit zum Aktualisieren des Metastores. Spark: der Anteil der Zeit für Schreiben und Commit, den weniger Dateien einsparen würden.</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>Importiert</translation>
    </message>
    <message>
      <source>In</source>
      <translation>In</translation>
    </message>
    <message>
      <source>In %1 it was %2.</source>
      <translation>In %1 waren es %2.</translation>
    </message>
    <message>
      <source>In %1, task %2 fetched %3; the median of the other %4 is %5.</source>
      <translation>In %1 holte Task %2 %3 ab; der Median der übrigen %4 liegt bei %5.</translation>
    </message>
    <message>
      <source>In %1, task %2 got %3 rows; the median of the other %4 is %5.</source>
      <translation>In %1 erhielt Task %2 %3 Zeilen; der Median der übrigen %4 ist %5.</translation>
    </message>
    <message>
      <source>In %1, task %2 processed %3; the median of the other %4 is %5.</source>
      <translation>In %1 verarbeitete Task %2 %3; der Median der übrigen %4 liegt bei %5.</translation>
    </message>
    <message>
      <source>In %1, task %2 read %3; the median of the other %4 is %5.</source>
      <translation>In %1 las Task %2 %3; der Median der übrigen %4 liegt bei %5.</translation>
    </message>
    <message>
      <source>In %1, task %2 took %3; the median of the other %4 is %5.</source>
      <translation>In %1 brauchte Task %2 %3; der Median der übrigen %4 liegt bei %5.</translation>
    </message>
    <message>
      <source>In %1, task %2 wrote %3; the median of the other %4 is %5.</source>
      <translation>In %1 schrieb Task %2 %3; der Median der übrigen %4 liegt bei %5.</translation>
    </message>
    <message>
      <source>In all, about %1 of run time was lost.</source>
      <translation>Insgesamt gingen etwa %1 Laufzeit verloren.</translation>
    </message>
    <message>
      <source>In all, about %1 of run time was lost. Their gains add up to more, as some win back the same time.</source>
      <translation>Insgesamt gingen etwa %1 Laufzeit verloren. Die Gewinne ergeben zusammen mehr, da manche dieselbe Zeit zurückholen.</translation>
    </message>
    <message>
      <source>In local mode the cores are those of one machine. Use a smaller one, or stop the session when its work is done.</source>
      <translation>Im lokalen Modus gehören die Kerne zu einem einzigen Rechner. Verwenden Sie einen kleineren, oder beenden Sie die Sitzung, sobald ihre Arbeit getan ist.</translation>
    </message>
    <message>
      <source>In local mode the cost changes only with the size of the machine.</source>
      <translation>Im lokalen Modus ändern sich die Kosten nur mit der Größe des Rechners.</translation>
    </message>
    <message>
      <source>In local mode the tasks run in the driver.</source>
      <translation>Im lokalen Modus laufen die Tasks im Driver.</translation>
    </message>
    <message>
      <source>In no series</source>
      <translation>In keiner Serie</translation>
    </message>
    <message>
      <source>In the case: jobs %1, queries %2, tables %3.</source>
      <translation>Im Fall: Jobs %1, Abfragen %2, Tabellen %3.</translation>
    </message>
    <message>
      <source>In the replay, no query then waits.</source>
      <translation>In der Simulation wartet dann keine Abfrage mehr.</translation>
    </message>
    <message>
      <source>In the replay, the waits come to %1, as they did.</source>
      <translation>In der Simulation betragen die Wartezeiten wie zuvor %1.</translation>
    </message>
    <message>
      <source>In the replay, the waits then come to %1 in place of %2.</source>
      <translation>In der Simulation betragen die Wartezeiten dann %1 statt %2.</translation>
    </message>
    <message>
      <source>In the stages past the share, the wall time of the collection beyond 5% of their run time.</source>
      <translation>In den Stages über diesem Anteil die verstrichene Zeit der Garbage Collection, soweit sie 5 % ihrer Laufzeit übersteigt.</translation>
    </message>
    <message>
      <source>Incomplete</source>
      <translation>Unvollständig</translation>
    </message>
    <message>
      <source>Ineffective pre-aggregation</source>
      <translation>Wirkungslose Voraggregation</translation>
    </message>
    <message>
      <source>Ineffective runtime filter</source>
      <translation>Wirkungsloser Laufzeitfilter</translation>
    </message>
    <message>
      <source>Inline views</source>
      <translation>Inline-Views</translation>
    </message>
    <message>
      <source>Inline views: %1.</source>
      <translation>Inline-Views: %1.</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Eingabe</translation>
    </message>
    <message>
      <source>Input against baseline</source>
      <translation>Eingabe vs. Baseline</translation>
    </message>
    <message>
      <source>Input data skew</source>
      <translation>Schieflage der Eingabe</translation>
    </message>
    <message>
      <source>Input of each run</source>
      <translation>Eingabe jedes Laufs</translation>
    </message>
    <message>
      <source>Input rows</source>
      <translation>Eingabezeilen</translation>
    </message>
    <message>
      <source>Insert the rows in batches, or load them from a file. Except in Kudu, each insert otherwise writes a tiny file.</source>
      <translation>Fügen Sie die Zeilen gebündelt ein, oder laden Sie sie aus einer Datei. Außer in Kudu schreibt sonst jedes INSERT eine winzige Datei.</translation>
    </message>
    <message>
      <source>Inserted</source>
      <translation>Eingefügt</translation>
    </message>
    <message>
      <source>Inserts</source>
      <translation>Einfügungen</translation>
    </message>
    <message>
      <source>Insufficient partitioning</source>
      <translation>Unzureichende Partitionierung</translation>
    </message>
    <message>
      <source>It adds nothing to %1.</source>
      <translation>Die Datei fügt %1 nichts hinzu.</translation>
    </message>
    <message>
      <source>It also explains: %1.</source>
      <translation>Das erklärt auch: %1.</translation>
    </message>
    <message>
      <source>It came back on %1. Runs with it since the fix: %2.</source>
      <translation>Der Befund trat am %1 wieder auf. Betroffene Läufe seit der Behebung: %2.</translation>
    </message>
    <message>
      <source>It can start while that is compiled.</source>
      <translation>Die Abfrage kann schon starten, während dieser kompiliert wird.</translation>
    </message>
    <message>
      <source>It cannot be opened (%1).</source>
      <translation>Die Datei kann nicht geöffnet werden (%1).</translation>
    </message>
    <message>
      <source>It cannot be read as Parquet (%1).</source>
      <translation>Die Datei kann nicht als Parquet gelesen werden (%1).</translation>
    </message>
    <message>
      <source>It computed for only %1 of its time, and otherwise waited for storage or another system.</source>
      <translation>Der Task rechnete nur während %1 seiner Zeit und wartete sonst auf den Datenspeicher oder ein anderes System.</translation>
    </message>
    <message>
      <source>It cost %1.</source>
      <translation>Der Lauf kostete %1.</translation>
    </message>
    <message>
      <source>It costs capacity, not time: the core time held less the core time used.</source>
      <translation>Das kostet Kapazität, nicht Zeit: die gehaltene abzüglich der genutzten Kernzeit.</translation>
    </message>
    <message>
      <source>It costs capacity, not time: the memory beyond 1.3 times the peak, for as long as it was held.</source>
      <translation>Das kostet Kapazität, nicht Zeit: den Speicher über dem 1,3-Fachen des Spitzenwerts, solange er gehalten wurde.</translation>
    </message>
    <message>
      <source>It costs too little to be worth changing a setting for.</source>
      <translation>Das kostet zu wenig, als dass sich eine geänderte Einstellung lohnte.</translation>
    </message>
    <message>
      <source>It could not be copied to the temporary folder. Is the disk full?</source>
      <translation>Die Datei konnte nicht in den temporären Ordner kopiert werden. Ist die Platte voll?</translation>
    </message>
    <message>
      <source>It could not be unpacked whole (%1).</source>
      <translation>Die Datei konnte nicht vollständig entpackt werden (%1).</translation>
    </message>
    <message>
      <source>It has changed again since then.</source>
      <translation>Seitdem hat sich das erneut geändert.</translation>
    </message>
    <message>
      <source>It has more entries than the limit of %1.</source>
      <translation>Sie hat mehr Einträge als die Grenze von %1.</translation>
    </message>
    <message>
      <source>It has no MERGE statement.</source>
      <translation>Die Datei enthält keine MERGE-Anweisung.</translation>
    </message>
    <message>
      <source>It has no partition filter, so it read all %1 partitions to find %2.</source>
      <translation>Der Scan hat keinen Partitionsfilter und las daher alle %1 Partitionen, um %2 zu finden.</translation>
    </message>
    <message>
      <source>It has no watermark.</source>
      <translation>Es ist kein Watermark gesetzt.</translation>
    </message>
    <message>
      <source>It held %1: %2 used and %3 wasted.</source>
      <translation>Der Lauf belegte %1: %2 genutzt und %3 verschwendet.</translation>
    </message>
    <message>
      <source>It held %1: %2 used, %3 wasted and %4 not known.</source>
      <translation>Der Lauf belegte %1: %2 genutzt, %3 verschwendet und %4 unbekannt.</translation>
    </message>
    <message>
      <source>It holds no event of a query, DAG or session.</source>
      <translation>Die Datei enthält kein Ereignis einer Abfrage, eines DAG oder einer Sitzung.</translation>
    </message>
    <message>
      <source>It inflates to over %1 and over %2 times its size, which is the limit. If you trust it, unpack it and open the result.</source>
      <translation>Die Datei wächst entpackt auf über %1 und über das %2-Fache ihrer Größe, das ist die Grenze. Wenn Sie ihr vertrauen, entpacken Sie sie und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
      <source>It is a Java program, not a log.</source>
      <translation>Dies ist ein Java-Programm, kein Log.</translation>
    </message>
    <message>
      <source>It is a link that leads nowhere.</source>
      <translation>Dies ist ein Link, der ins Leere führt.</translation>
    </message>
    <message>
      <source>It is a link to a folder that is read already, or that contains one.</source>
      <translation>Dies ist ein Link auf einen Ordner, der schon gelesen wird oder einen solchen enthält.</translation>
    </message>
    <message>
      <source>It is a link, and those in archives are not followed.</source>
      <translation>Dies ist ein Link, und Links in Archiven wird nicht gefolgt.</translation>
    </message>
    <message>
      <source>It is a pipe, socket or device, not a file.</source>
      <translation>Dies ist eine Pipe, ein Socket oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
      <source>It is an Office document. Save a sheet of queries as CSV.</source>
      <translation>Dies ist ein Office-Dokument. Speichern Sie ein Blatt mit Abfragen als CSV.</translation>
    </message>
    <message>
      <source>It is cut off before its first event.</source>
      <translation>Die Datei ist vor ihrem ersten Ereignis abgeschnitten.</translation>
    </message>
    <message>
      <source>It is cut off or damaged after %1 of events.</source>
      <translation>Die Datei ist nach %1 an Ereignissen abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
      <source>It is cut off or damaged.</source>
      <translation>Sie ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
      <source>It is damaged: the Parquet reader stopped on it.</source>
      <translation>Die Datei ist beschädigt: Der Parquet-Leser brach ab.</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>Die Datei ist leer.</translation>
    </message>
    <message>
      <source>It is encrypted. Unpack it with its password first.</source>
      <translation>Die Datei ist verschlüsselt. Entpacken Sie sie zuerst mit ihrem Passwort.</translation>
    </message>
    <message>
      <source>It is one part of a split archive. Put all the parts in one folder, unpack them with 7-Zip, and import the result.</source>
      <translation>Dies ist ein Teil eines mehrteiligen Archivs. Legen Sie alle Teile in einen Ordner, entpacken Sie sie mit 7-Zip, und importieren Sie das Ergebnis.</translation>
    </message>
    <message>
      <source>It lacks the table's metaData or protocol.</source>
      <translation>Es fehlt metaData oder protocol der Tabelle.</translation>
    </message>
    <message>
      <source>It lies in the heap and should take at most half of it, so the heap grows too.</source>
      <translation>Der Puffer liegt im Heap und sollte höchstens die Hälfte davon belegen, daher wächst auch der Heap.</translation>
    </message>
    <message>
      <source>It lies inside more than %1 archives and codecs, which is the limit.</source>
      <translation>Die Datei liegt in mehr als %1 Archiven und Codecs, das ist die Grenze.</translation>
    </message>
    <message>
      <source>It mostly queued behind the job's own tasks, as happens whenever there are more tasks than cores. That time was not lost to other work.</source>
      <translation>Der Task wartete überwiegend hinter den eigenen Tasks des Jobs, wie immer, wenn es mehr Tasks als Kerne gibt. Diese Zeit ging nicht an andere Arbeit verloren.</translation>
    </message>
    <message>
      <source>It mostly waited for the job's own earlier tasks, whose output it needs.</source>
      <translation>Der Task wartete überwiegend auf frühere Tasks desselben Jobs, deren Ausgabe er braucht.</translation>
    </message>
    <message>
      <source>It must be a JSON object with a check's id for each key.</source>
      <translation>Erwartet wird ein JSON-Objekt, dessen Schlüssel IDs von Prüfungen sind.</translation>
    </message>
    <message>
      <source>It needs a temporary copy, which could not be written. Free some space, or unpack it first.</source>
      <translation>Die Datei erfordert eine temporäre Kopie, die nicht geschrieben werden konnte. Geben Sie Speicherplatz frei, oder entpacken Sie die Datei zuerst.</translation>
    </message>
    <message>
      <source>It now takes %1.</source>
      <translation>Die Dauer beträgt jetzt %1.</translation>
    </message>
    <message>
      <source>It ran for %1 after its shuffle ended.</source>
      <translation>Er lief nach dem Ende seines Shuffles noch %1.</translation>
    </message>
    <message>
      <source>It ran on %1.</source>
      <translation>Er lief auf %1.</translation>
    </message>
    <message>
      <source>It ran out of memory. Missing statistics, skew or a large broadcast are the usual reasons; raise the memory only if it has none of them.</source>
      <translation>Der Speicher ging aus. Übliche Gründe sind fehlende Statistiken, Schieflage oder ein großer Broadcast; erhöhen Sie den Speicher nur, wenn nichts davon zutrifft.</translation>
    </message>
    <message>
      <source>It read no more than the others but computed for %1 of its time, so some of its rows are costly: a key with many matches in a join, or very large values. Another host would be no faster.</source>
      <translation>Der Task las nicht mehr als die anderen, rechnete aber während %1 seiner Zeit. Einige seiner Zeilen sind also aufwendig: ein Schlüssel mit vielen Treffern in einem Join oder sehr große Werte. Ein anderer Host wäre nicht schneller.</translation>
    </message>
    <message>
      <source>It replaced %1, which an older Plumbline had read.</source>
      <translation>Dies ersetzte %1, zuvor von einer älteren Plumbline-Version gelesen.</translation>
    </message>
    <message>
      <source>It replaced an earlier version of %1.</source>
      <translation>Dies ersetzte eine frühere Version von %1.</translation>
    </message>
    <message>
      <source>It returned %1 rows, on %2.</source>
      <translation>Der Join lieferte %1 Zeilen, mit der Bedingung %2.</translation>
    </message>
    <message>
      <source>It spent %1 of its time collecting garbage.</source>
      <translation>Der Task verbrachte %1 seiner Zeit mit Garbage Collection.</translation>
    </message>
    <message>
      <source>It spent %1 of its time waiting for shuffle data, so the executors that served it, or the network, were slow or lost.</source>
      <translation>Der Task wartete während %1 seiner Zeit auf Shuffle-Daten; die liefernden Executors oder das Netzwerk waren also langsam oder fielen aus.</translation>
    </message>
    <message>
      <source>It took %1, and the stage %2.</source>
      <translation>Der Task dauerte %1, die Stage %2.</translation>
    </message>
    <message>
      <source>It was asked for again by %1.</source>
      <translation>Das Ergebnis wurde von %1 erneut angefordert.</translation>
    </message>
    <message>
      <source>It was bound by CPU: its threads computed for %1 in all.</source>
      <translation>Die CPU war der Engpass: Seine Threads rechneten insgesamt %1.</translation>
    </message>
    <message>
      <source>It was bound by storage: its threads waited %1 in all for reads.</source>
      <translation>Der Datenspeicher war der Engpass: Seine Threads warteten insgesamt %1 auf Lesevorgänge.</translation>
    </message>
    <message>
      <source>It was marked as fixed on %1, and has been seen since.</source>
      <translation>Der Befund wurde zum %1 als behoben markiert und ist seither wieder aufgetreten.</translation>
    </message>
    <message>
      <source>It was seen again on %1. Runs with it since the fix: %2.</source>
      <translation>Der Befund zeigte sich am %1 erneut. Betroffene Läufe seit der Behebung: %2.</translation>
    </message>
    <message>
      <source>Its %1() holds all the values of a group in memory, and cannot spill.</source>
      <translation>Das dortige %1() hält alle Werte einer Gruppe im Speicher und kann nicht auslagern.</translation>
    </message>
    <message>
      <source>Its Avro codec, %1, is unknown to Plumbline.</source>
      <translation>Ihr Avro-Codec %1 ist Plumbline unbekannt.</translation>
    </message>
    <message>
      <source>Its Avro schema is cut off or damaged.</source>
      <translation>Das Avro-Schema ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
      <source>Its Avro schema is larger than the limit of %1.</source>
      <translation>Das Avro-Schema überschreitet die Grenze von %1.</translation>
    </message>
    <message>
      <source>Its Avro schema is nested deeper than the limit of %1.</source>
      <translation>Das Avro-Schema ist tiefer verschachtelt als die Grenze von %1.</translation>
    </message>
    <message>
      <source>Its JSON is cut off or damaged. Download it again.</source>
      <translation>Das JSON ist abgeschnitten oder beschädigt. Laden Sie die Datei erneut herunter.</translation>
    </message>
    <message>
      <source>Its JSON is cut off or damaged. The whole entries were read.</source>
      <translation>Das JSON ist abgeschnitten oder beschädigt. Die vollständigen Einträge wurden gelesen.</translation>
    </message>
    <message>
      <source>Its JSON is nested deeper than the limit of %1.</source>
      <translation>Das JSON ist tiefer verschachtelt als die Grenze von %1.</translation>
    </message>
    <message>
      <source>Its batches grew from %1 to %2, with no pause between them. In the last one, %3 rows a second came in and %4 were processed.</source>
      <translation>Die Dauer seiner Batches stieg von %1 auf %2, ohne Pause dazwischen. Im letzten kamen %3 Zeilen pro Sekunde an, und %4 wurden verarbeitet.</translation>
    </message>
    <message>
      <source>Its batches run with no pause between them, yet what is left to read grew from %1 to %2.</source>
      <translation>Seine Batches laufen ohne Pause, und doch wuchs der noch zu lesende Rückstand von %1 auf %2.</translation>
    </message>
    <message>
      <source>Its batches, from the first to the last</source>
      <translation>Seine Batches, vom ersten bis zum letzten</translation>
    </message>
    <message>
      <source>Its contents could not be put together: %1</source>
      <translation>Der Inhalt konnte nicht zusammengesetzt werden: %1</translation>
    </message>
    <message>
      <source>Its current snapshot is not among its snapshots.</source>
      <translation>Ihr aktueller Snapshot fehlt unter ihren Snapshots.</translation>
    </message>
    <message>
      <source>Its events are not compressed as Hive and Tez do it, one by one with zlib.</source>
      <translation>Die Ereignisse sind nicht wie bei Hive und Tez einzeln mit zlib komprimiert.</translation>
    </message>
    <message>
      <source>Its files went from %1 (%2) to %3 (%4).</source>
      <translation>Die Dateien änderten sich von %1 (%2) auf %3 (%4).</translation>
    </message>
    <message>
      <source>Its groupByKey() holds all the values of a key in memory.</source>
      <translation>Das dortige groupByKey() hält alle Werte eines Schlüssels im Speicher.</translation>
    </message>
    <message>
      <source>Its local start time is read as %1, unless you name a zone in Sources.</source>
      <translation>Die lokale Startzeit wird als %1 gelesen, sofern Sie unter Quellen keine Zeitzone angeben.</translation>
    </message>
    <message>
      <source>Its log shows more tasks at once than it had cores, as happens when tasks are very short or their results are slow to fetch.</source>
      <translation>Sein Log zeigt mehr gleichzeitige Tasks, als er Kerne hatte. Das kommt vor, wenn Tasks sehr kurz sind oder das Abholen ihrer Ergebnisse lange dauert.</translation>
    </message>
    <message>
      <source>Its longest queries</source>
      <translation>Die längsten Abfragen</translation>
    </message>
    <message>
      <source>Its other tasks (%1) read no rows, as a row group or stripe cannot be split.</source>
      <translation>Die übrigen Tasks (%1) lasen keine Zeilen, da sich eine Row Group oder ein Stripe nicht teilen lässt.</translation>
    </message>
    <message>
      <source>Its queries are also in %1.</source>
      <translation>Die Abfragen stehen auch in %1.</translation>
    </message>
    <message>
      <source>Its repeats went from %1 to %2.</source>
      <translation>Die Wiederholungen änderten sich von %1 auf %2.</translation>
    </message>
    <message>
      <source>Its resource profiles ask for executors of their own, so set the size in its code.</source>
      <translation>Seine Ressourcenprofile fordern eigene Executors an. Legen Sie die Größe daher in seinem Code fest.</translation>
    </message>
    <message>
      <source>Its rows take more than the limit of %1 for a Parquet file of its size.</source>
      <translation>Die Zeilen überschreiten die Grenze von %1 für eine Parquet-Datei dieser Größe.</translation>
    </message>
    <message>
      <source>Its sidecar %1 is missing.</source>
      <translation>Die Sidecar-Datei %1 fehlt.</translation>
    </message>
    <message>
      <source>Its sidecar %1: %2</source>
      <translation>Sidecar-Datei %1: %2</translation>
    </message>
    <message>
      <source>Its stages would run for %1 in place of %2, which matters if people wait for them.</source>
      <translation>Seine Stages liefen dann %1 statt %2. Das ist wichtig, wenn jemand auf sie wartet.</translation>
    </message>
    <message>
      <source>Its tasks waited while cores were free, as they do for data locality or a busy driver.</source>
      <translation>Seine Tasks warteten, obwohl Kerne frei waren, etwa wegen der Datenlokalität oder eines ausgelasteten Drivers.</translation>
    </message>
    <message>
      <source>Its threads used %1.</source>
      <translation>Seine Threads nutzten %1.</translation>
    </message>
    <message>
      <source>Its watermark has freed nothing.</source>
      <translation>Das Watermark hat nichts freigegeben.</translation>
    </message>
    <message>
      <source>Job</source>
      <translation>Job</translation>
    </message>
    <message>
      <source>Job %1</source>
      <translation>Job %1</translation>
    </message>
    <message>
      <source>Job checks</source>
      <translation>Job-Prüfungen</translation>
    </message>
    <message>
      <source>Jobs</source>
      <translation>Jobs</translation>
    </message>
    <message>
      <source>Jobs of %1</source>
      <translation>Jobs von %1</translation>
    </message>
    <message>
      <source>Jobs timed out</source>
      <translation>Jobs mit Zeitüberschreitung</translation>
    </message>
    <message>
      <source>Jobs whose logs cannot show oversized memory: %1.</source>
      <translation>Jobs, deren Logs überdimensionierten Speicher nicht zeigen können: %1.</translation>
    </message>
    <message>
      <source>Join across large tables</source>
      <translation>Join großer Tabellen</translation>
    </message>
    <message>
      <source>Join conditions</source>
      <translation>Join-Bedingungen</translation>
    </message>
    <message>
      <source>Join on a large table</source>
      <translation>Join mit großer Tabelle</translation>
    </message>
    <message>
      <source>Join on equal keys: split an OR into several joins, or cut a range into buckets.</source>
      <translation>Verknüpfen Sie über gleiche Schlüssel: Teilen Sie ein OR in mehrere Joins oder einen Bereich in Buckets.</translation>
    </message>
    <message>
      <source>Join order</source>
      <translation>Join-Reihenfolge</translation>
    </message>
    <message>
      <source>Join, group and sort less data, or give the query more memory.</source>
      <translation>Verknüpfen, gruppieren und sortieren Sie weniger Daten, oder geben Sie der Abfrage mehr Speicher.</translation>
    </message>
    <message>
      <source>Joins</source>
      <translation>Joins</translation>
    </message>
    <message>
      <source>Kafka dropped or reset records that the stream had not read. Lengthen the topic's retention. failOnDataLoss=false gets past this, but accepts the loss.</source>
      <translation>Kafka hat Datensätze verworfen oder zurückgesetzt, die der Stream noch nicht gelesen hatte. Verlängern Sie die Aufbewahrung des Topics. failOnDataLoss=false umgeht den Fehler, nimmt aber den Verlust in Kauf.</translation>
    </message>
    <message>
      <source>Keep one source row for each key, with GROUP BY or with row_number() filtered to 1. The other rows are then left out.</source>
      <translation>Behalten Sie eine Quellzeile je Schlüssel, mit GROUP BY oder mit row_number(), gefiltert auf 1. Die übrigen Zeilen entfallen dann.</translation>
    </message>
    <message>
      <source>Keep one source row for each key: GROUP BY %1, or filter row_number() OVER (PARTITION BY %1 ORDER BY …) to 1. The other rows are then left out, so order by what marks the right one.</source>
      <translation>Behalten Sie eine Quellzeile je Schlüssel: mit GROUP BY %1 oder mit row_number() OVER (PARTITION BY %1 ORDER BY …), gefiltert auf 1. Die übrigen Zeilen entfallen dann; sortieren Sie daher nach dem, was die richtige kennzeichnet.</translation>
    </message>
    <message>
      <source>Keep the other options that %1 has now.</source>
      <translation>Behalten Sie die übrigen Optionen bei, die %1 derzeit enthält.</translation>
    </message>
    <message>
      <source>Keep the overhead at its present size, which would otherwise shrink with the heap.</source>
      <translation>Belassen Sie den Overhead bei seiner jetzigen Größe, da er sonst mit dem Heap schrumpft.</translation>
    </message>
    <message>
      <source>Killed</source>
      <translation>Zwangsbeendet</translation>
    </message>
    <message>
      <source>Killed jobs</source>
      <translation>Zwangsweise beendete Jobs</translation>
    </message>
    <message>
      <source>Known for %1 of %2 runs</source>
      <translation>Bekannt für %1 von %2 Läufen</translation>
    </message>
    <message>
      <source>Known for %1 of %2 runs (%3)</source>
      <translation>Bekannt für %1 von %2 Läufen (%3)</translation>
    </message>
    <message>
      <source>Known for %1 of %2 runs.</source>
      <translation>Bekannt für %1 von %2 Läufen.</translation>
    </message>
    <message>
      <source>Known for every run (%1)</source>
      <translation>Für jeden Lauf bekannt (%1)</translation>
    </message>
    <message>
      <source>Known for no run</source>
      <translation>Für keinen Lauf bekannt</translation>
    </message>
    <message>
      <source>Large broadcast</source>
      <translation>Großer Broadcast</translation>
    </message>
    <message>
      <source>Large result</source>
      <translation>Großes Ergebnis</translation>
    </message>
    <message>
      <source>Large tables are joined to each other: %1.</source>
      <translation>Große Tabellen werden miteinander verknüpft: %1.</translation>
    </message>
    <message>
      <source>Last miss</source>
      <translation>Zuletzt verfehlt</translation>
    </message>
    <message>
      <source>Lasting change</source>
      <translation>Dauerhafte Änderung</translation>
    </message>
    <message>
      <source>Less input: %1</source>
      <translation>Weniger Eingabe: %1</translation>
    </message>
    <message>
      <source>Less output: %1</source>
      <translation>Weniger Ausgabe: %1</translation>
    </message>
    <message>
      <source>Let dynamic allocation release idle executors, up to the number that the job has now. Those that hold cached data or shuffle files may stay.</source>
      <translation>Lassen Sie die dynamische Zuteilung untätige Executors freigeben, mit der jetzigen Zahl des Jobs als Obergrenze. Executors mit Daten im Cache oder Shuffle-Dateien bleiben womöglich bestehen.</translation>
    </message>
    <message>
      <source>Let the maps aggregate first, so that each sends that key only once.</source>
      <translation>Lassen Sie die Maps zuerst aggregieren, damit jede diesen Schlüssel nur einmal sendet.</translation>
    </message>
    <message>
      <source>Let the pool run %1 queries at once, if the hosts can do so without slowing them.</source>
      <translation>Lassen Sie den Pool %1 Abfragen zugleich ausführen, falls die Hosts das ohne Verlangsamung leisten.</translation>
    </message>
    <message>
      <source>Let writers collect column bounds, and rewrite the data files.</source>
      <translation>Lassen Sie beim Schreiben Spaltengrenzen erfassen, und schreiben Sie die Datendateien neu.</translation>
    </message>
    <message>
      <source>Likely causes</source>
      <translation>Wahrscheinliche Ursachen</translation>
    </message>
    <message>
      <source>Line %1 is damaged and was left out.</source>
      <translation>Zeile %1 ist beschädigt und wurde ausgelassen.</translation>
    </message>
    <message>
      <source>Line %1 is not UTF-8, so its text may be wrong. Convert the file to UTF-8, and import it again.</source>
      <translation>Zeile %1 ist kein UTF-8, daher kann ihr Text falsch sein. Wandeln Sie die Datei in UTF-8 um, und importieren Sie sie erneut.</translation>
    </message>
    <message>
      <source>Line %1 is not UTF-8, so its text may be wrong. Save the file as UTF-8, or name its encoding with --encoding or on Sources.</source>
      <translation>Zeile %1 ist kein UTF-8, daher kann ihr Text falsch sein. Speichern Sie die Datei als UTF-8, oder geben Sie ihre Kodierung mit --encoding oder unter „Quellen“ an.</translation>
    </message>
    <message>
      <source>Line %1 is not a valid action.</source>
      <translation>Zeile %1 ist keine gültige Aktion.</translation>
    </message>
    <message>
      <source>Line %1 is not in the encoding %2, so its text may be wrong. Import the file with its own encoding, or save it as UTF-8.</source>
      <translation>Zeile %1 liegt nicht in der Kodierung %2 vor, daher kann ihr Text falsch sein. Importieren Sie die Datei mit ihrer eigenen Kodierung, oder speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
      <source>Line %1 is not valid JSON: %2.</source>
      <translation>Zeile %1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
      <source>Line %1, column %2: %3</source>
      <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
      <source>List the useful columns in delta.dataSkippingStatsColumns.</source>
      <translation>Nennen Sie die nützlichen Spalten in delta.dataSkippingStatsColumns.</translation>
    </message>
    <message>
      <source>Loading metadata took %1 of that.</source>
      <translation>Davon entfielen %1 auf das Laden der Metadaten.</translation>
    </message>
    <message>
      <source>Long strings get statistics that are costly and seldom help: %1.</source>
      <translation>Lange Zeichenketten erhalten Statistiken, die teuer sind und selten helfen: %1.</translation>
    </message>
    <message>
      <source>Longest instance against the mean</source>
      <translation>Längste Instanz gegenüber dem Mittel</translation>
    </message>
    <message>
      <source>Look at the code between those two calls. If it works on the data, move that work onto the cluster. If it waits for another system, release the executors first or split the job there.</source>
      <translation>Prüfen Sie den Code zwischen diesen beiden Aufrufen. Verarbeitet er die Daten, verlagern Sie diese Arbeit in den Cluster. Wartet er auf ein anderes System, geben Sie vorher die Executors frei oder teilen Sie den Job an dieser Stelle.</translation>
    </message>
    <message>
      <source>Look for a lost partition filter, a backfill or duplicated upstream data.</source>
      <translation>Suchen Sie nach einem entfallenen Partitionsfilter, einem Backfill oder doppelten vorgelagerten Daten.</translation>
    </message>
    <message>
      <source>Look for a missing join condition, or for keys that repeat on both sides. Aggregate one side first.</source>
      <translation>Suchen Sie nach einer fehlenden Join-Bedingung oder nach Schlüsseln, die sich auf beiden Seiten wiederholen. Aggregieren Sie zuerst eine Seite.</translation>
    </message>
    <message>
      <source>Look for a null or default key. Add a combiner, or spread that key over several reducers with a random salt.</source>
      <translation>Suchen Sie nach einem Null- oder Standardschlüssel. Fügen Sie einen Combiner hinzu, oder verteilen Sie diesen Schlüssel mit einem zufälligen Salt auf mehrere Reducer.</translation>
    </message>
    <message>
      <source>Look for a null or default value of the join key. Keep it out of the join, and add its rows with a UNION ALL.</source>
      <translation>Suchen Sie nach einem Null- oder Standardwert des Join-Schlüssels. Halten Sie ihn aus dem Join heraus, und fügen Sie seine Zeilen mit UNION ALL hinzu.</translation>
    </message>
    <message>
      <source>Look for a null or default value of the join or grouping key. Keep it out of the join and add its rows with a UNION ALL, or aggregate in two steps: first by the key and a random salt, then by the key.</source>
      <translation>Suchen Sie nach einem Null- oder Standardwert des Join- oder Gruppierungsschlüssels. Halten Sie ihn aus dem Join heraus und fügen Sie seine Zeilen mit UNION ALL hinzu, oder aggregieren Sie in zwei Schritten: erst nach dem Schlüssel und einem zufälligen Salt, dann nach dem Schlüssel.</translation>
    </message>
    <message>
      <source>Look for a null or default value of the window's PARTITION BY, and keep its rows out of the window.</source>
      <translation>Suchen Sie nach einem Null- oder Standardwert im PARTITION BY des Fensters, und halten Sie seine Zeilen aus dem Fenster heraus.</translation>
    </message>
    <message>
      <source>Look for an overloaded host. A plan with very many partitions or files is also slow to send.</source>
      <translation>Suchen Sie nach einem überlasteten Host. Auch ein Plan mit sehr vielen Partitionen oder Dateien wird langsam übertragen.</translation>
    </message>
    <message>
      <source>Look up the query in the engine's own log, which has the error.</source>
      <translation>Suchen Sie die Abfrage im Log der Engine, das den Fehler enthält.</translation>
    </message>
    <message>
      <source>Look up the query's id in the log of HiveServer2, which has the error.</source>
      <translation>Suchen Sie die ID der Abfrage im Log von HiveServer2, das den Fehler enthält.</translation>
    </message>
    <message>
      <source>Lost executors</source>
      <translation>Verlorene Executors</translation>
    </message>
    <message>
      <source>Lost executors on %1</source>
      <translation>Verlorene Executors auf %1</translation>
    </message>
    <message>
      <source>Lost: %1</source>
      <translation>Verloren: %1</translation>
    </message>
    <message>
      <source>Lowest rate of a thread</source>
      <translation>Mindestrate eines Threads</translation>
    </message>
    <message>
      <source>Lowest share of rows rejected</source>
      <translation>Mindestanteil verworfener Zeilen</translation>
    </message>
    <message>
      <source>Lowest speed</source>
      <translation>Mindestgeschwindigkeit</translation>
    </message>
    <message>
      <source>MEM_LIMIT reserved %1 of memory on a host, and the peak was %2.</source>
      <translation>MEM_LIMIT reservierte auf einem Host %1 Speicher, und der Spitzenwert lag bei %2.</translation>
    </message>
    <message>
      <source>MERGE source may not be unique</source>
      <translation>MERGE-Quelle mehrdeutig?</translation>
    </message>
    <message>
      <source>MERGE without a partition filter</source>
      <translation>MERGE ohne Partitionsfilter</translation>
    </message>
    <message>
      <source>Make its Python cheaper for each row: use built-in functions or a join with a static table, or a vectorised UDF that handles a batch of rows in one call.</source>
      <translation>Senken Sie den Python-Aufwand je Zeile: Verwenden Sie eingebaute Funktionen, einen Join mit einer statischen Tabelle oder eine vektorisierte UDF, die viele Zeilen in einem Aufruf verarbeitet.</translation>
    </message>
    <message>
      <source>Make the work on each row cheaper, or add cores and partitions to match. A cap on the size of a batch keeps batches short, but the stream still falls behind.</source>
      <translation>Senken Sie den Aufwand je Zeile, oder ergänzen Sie Kerne und entsprechend viele Partitionen. Eine Obergrenze für die Batch-Größe hält die Batches kurz, doch der Stream fällt weiter zurück.</translation>
    </message>
    <message>
      <source>Manifests that are missing or encrypted: %1 of %2.</source>
      <translation>Fehlende oder verschlüsselte Manifeste: %1 von %2.</translation>
    </message>
    <message>
      <source>Manifests that merging would save, to fail</source>
      <translation>Durch Zusammenführen eingesparte Manifeste, für ein Problem</translation>
    </message>
    <message>
      <source>Manifests that merging would save, to warn</source>
      <translation>Durch Zusammenführen eingesparte Manifeste, für eine Warnung</translation>
    </message>
    <message>
      <source>Many GROUP BY columns</source>
      <translation>Viele GROUP-BY-Spalten</translation>
    </message>
    <message>
      <source>Many inline views</source>
      <translation>Viele Inline-Views</translation>
    </message>
    <message>
      <source>Many joins</source>
      <translation>Viele Joins</translation>
    </message>
    <message>
      <source>Many materialized columns</source>
      <translation>Viele materialisierte Spalten</translation>
    </message>
    <message>
      <source>Many query blocks</source>
      <translation>Viele Abfrageblöcke</translation>
    </message>
    <message>
      <source>Many single-row inserts</source>
      <translation>Viele einzeilige INSERTs</translation>
    </message>
    <message>
      <source>Many small jobs</source>
      <translation>Viele kleine Jobs</translation>
    </message>
    <message>
      <source>Many tasks write to each partition. Repartition by the partition columns just before the write, so that one task writes each.</source>
      <translation>In jede Partition schreiben viele Tasks. Partitionieren Sie direkt vor dem Schreiben nach den Partitionsspalten neu, damit jede von nur einem Task geschrieben wird.</translation>
    </message>
    <message>
      <source>MapReduce and Tez only. Finds a reducer that got far more rows than the others from no more keys, which more reducers would not fix.</source>
      <translation>Nur MapReduce und Tez. Findet einen Reducer, der aus nicht mehr Schlüsseln weit mehr Zeilen erhielt als die anderen, was mehr Reducer nicht beheben würden.</translation>
    </message>
    <message>
      <source>MapReduce and Tez only. Finds a stage whose tasks spent most of their time fetching input that was ready. Waiting for earlier stages does not count.</source>
      <translation>Nur MapReduce und Tez. Findet eine Stage, deren Tasks die meiste Zeit damit verbrachten, bereitliegende Eingaben abzuholen. Das Warten auf frühere Stages zählt nicht.</translation>
    </message>
    <message>
      <source>MapReduce and Tez: records spilled more often than sorting needs, which fails if there are many. Spark: bytes that a stage spilled, in all and against what it read; one limit warns, both fail.</source>
      <translation>MapReduce und Tez: Datensätze, die öfter ausgelagert wurden, als das Sortieren erfordert; bei vielen schlägt die Prüfung fehl. Spark: von einer Stage ausgelagerte Bytes, insgesamt und gemessen am Gelesenen; ein Grenzwert warnt, beide führen zum Fehlschlag.</translation>
    </message>
    <message>
      <source>MapReduce gives each file a task of its own. Merge the small files, or read them with CombineFileInputFormat in splits of %1.</source>
      <translation>MapReduce gibt jeder Datei einen eigenen Task. Führen Sie die kleinen Dateien zusammen, oder lesen Sie sie mit CombineFileInputFormat in Splits von %1.</translation>
    </message>
    <message>
      <source>Marked as fixed on %1.</source>
      <translation>Zum %1 als behoben markiert.</translation>
    </message>
    <message>
      <source>Meanwhile %1 waited %2 for the runtime filter %3 of %4.</source>
      <translation>Währenddessen wartete %1 %2 auf den Laufzeitfilter %3 von %4.</translation>
    </message>
    <message>
      <source>Measures how long successful attempts waited to start. Warns when a wait is long or a large share of wait and run time, and fails when it is both. A Spark stage that only queued behind the job's own tasks never fails.</source>
      <translation>Misst, wie lange erfolgreiche Versuche auf ihren Start warteten. Warnt, wenn eine Wartezeit lang ist oder einen großen Teil der Warte- und Laufzeit ausmacht, und schlägt fehl, wenn beides zutrifft. Bei einer Spark-Stage, die nur hinter den eigenen Tasks des Jobs wartete, schlägt die Prüfung nie fehl.</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Speicher</translation>
    </message>
    <message>
      <source>Memory beside the heap ran out</source>
      <translation>Der Speicher außerhalb des Heaps ging aus</translation>
    </message>
    <message>
      <source>Memory beside the heap ran out, in containers of %1</source>
      <translation>Der Speicher außerhalb des Heaps ging in Containern von %1 aus</translation>
    </message>
    <message>
      <source>Memory held</source>
      <translation>Speicher belegt</translation>
    </message>
    <message>
      <source>Memory overestimated</source>
      <translation>Speicher überschätzt</translation>
    </message>
    <message>
      <source>Memory ran out at some point, so none should be taken away.</source>
      <translation>Der Speicher ging zwischenzeitlich aus, daher sollte er nicht verringert werden.</translation>
    </message>
    <message>
      <source>Memory underestimated</source>
      <translation>Speicher unterschätzt</translation>
    </message>
    <message>
      <source>Memory used</source>
      <translation>Speicher genutzt</translation>
    </message>
    <message>
      <source>Memory wasted</source>
      <translation>Speicher verschwendet</translation>
    </message>
    <message>
      <source>Merging would save no manifest.</source>
      <translation>Das Zusammenführen würde kein Manifest einsparen.</translation>
    </message>
    <message>
      <source>Merging would take the number of manifests from %1 to %2.</source>
      <translation>Das Zusammenführen würde die Zahl der Manifeste von %1 auf %2 senken.</translation>
    </message>
    <message>
      <source>Met</source>
      <translation>Erreicht</translation>
    </message>
    <message>
      <source>Minor findings, which cost little</source>
      <translation>Geringfügige Befunde, die wenig kosten</translation>
    </message>
    <message>
      <source>Missed broadcast</source>
      <translation>Verpasster Broadcast</translation>
    </message>
    <message>
      <source>Missed the target: %1</source>
      <translation>Ziel verfehlt: %1</translation>
    </message>
    <message>
      <source>Misses</source>
      <translation>Verfehlt</translation>
    </message>
    <message>
      <source>Missing partition filter</source>
      <translation>Fehlender Partitionsfilter</translation>
    </message>
    <message>
      <source>Missing table statistics</source>
      <translation>Fehlende Statistiken</translation>
    </message>
    <message>
      <source>More input points to a lost filter or a backfill, less to late or missing upstream data.</source>
      <translation>Mehr Eingabe deutet auf einen entfallenen Filter oder einen Backfill, weniger auf verspätete oder fehlende vorgelagerte Daten.</translation>
    </message>
    <message>
      <source>More input: %1</source>
      <translation>Mehr Eingabe: %1</translation>
    </message>
    <message>
      <source>More output: %1</source>
      <translation>Mehr Ausgabe: %1</translation>
    </message>
    <message>
      <source>More reducers would stay idle, as the number of keys is only %1. Aggregate in two steps: first by the key and a random salt, then by the key.</source>
      <translation>Weitere Reducer blieben untätig, da die Zahl der Schlüssel nur %1 beträgt. Aggregieren Sie in zwei Schritten: erst nach dem Schlüssel und einem zufälligen Salt, dann nach dem Schlüssel.</translation>
    </message>
    <message>
      <source>Most likely one key holds much of the data.</source>
      <translation>Sehr wahrscheinlich entfällt ein großer Teil der Daten auf einen Schlüssel.</translation>
    </message>
    <message>
      <source>Most of the difference is in %1.</source>
      <translation>Der größte Teil des Unterschieds liegt in %1.</translation>
    </message>
    <message>
      <source>Most of the stage's tasks have nearly as much, so there is little to even out.</source>
      <translation>Die meisten Tasks der Stage haben fast ebenso viel, daher gibt es wenig auszugleichen.</translation>
    </message>
    <message>
      <source>Most of these partitions are of an earlier partition spec. Rewrite the data files, which moves them to the present one.</source>
      <translation>Die meisten dieser Partitionen gehören zu einer früheren Partitionsspezifikation. Schreiben Sie die Datendateien neu; das verschiebt sie in die aktuelle.</translation>
    </message>
    <message>
      <source>Most partitions of any size</source>
      <translation>Höchstzahl der Partitionen jeder Größe</translation>
    </message>
    <message>
      <source>Move the driver's work onto the cluster, or release the executors while it lasts.</source>
      <translation>Verlagern Sie die Arbeit des Drivers in den Cluster, oder geben Sie währenddessen die Executors frei.</translation>
    </message>
    <message>
      <source>Multiple of the expected time</source>
      <translation>Vielfaches der erwarteten Zeit</translation>
    </message>
    <message>
      <source>Multiple of the other hosts' rate</source>
      <translation>Vielfaches der Rate der anderen Hosts</translation>
    </message>
    <message>
      <source>NOT IN always broadcasts its subquery. Write NOT EXISTS, if neither column is ever NULL.</source>
      <translation>NOT IN verteilt seine Unterabfrage immer per Broadcast. Schreiben Sie NOT EXISTS, sofern keine der beiden Spalten je NULL ist.</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Name a file, folder or archive to import.</source>
      <translation>Nennen Sie eine Datei, einen Ordner oder ein Archiv für den Import.</translation>
    </message>
    <message>
      <source>Name one SQL script, not a folder or an archive of several.</source>
      <translation>Nennen Sie ein einzelnes SQL-Skript, keinen Ordner und kein Archiv mit mehreren.</translation>
    </message>
    <message>
      <source>Name one of these tables: %1</source>
      <translation>Nennen Sie eine dieser Tabellen: %1</translation>
    </message>
    <message>
      <source>Name the columns that get statistics, keeping those that queries filter on. Existing files keep their old statistics until they are rewritten.</source>
      <translation>Nennen Sie die Spalten, die Statistiken erhalten, und behalten Sie die, nach denen Abfragen filtern. Vorhandene Dateien behalten ihre alten Statistiken, bis sie neu geschrieben werden.</translation>
    </message>
    <message>
      <source>Name the steps with WITH, and store the costly ones in temporary tables.</source>
      <translation>Benennen Sie die Schritte mit WITH, und speichern Sie die teuren in temporären Tabellen.</translation>
    </message>
    <message>
      <source>Names are replaced by pseudonyms.</source>
      <translation>Namen sind durch Pseudonyme ersetzt.</translation>
    </message>
    <message>
      <source>Neither storage nor CPU explains that: its threads waited %1 in all for reads, and computed for %2.</source>
      <translation>Weder Datenspeicher noch CPU erklären das: Seine Threads warteten insgesamt %1 auf Lesevorgänge und rechneten %2.</translation>
    </message>
    <message>
      <source>Nested loop join</source>
      <translation>Nested-Loop-Join</translation>
    </message>
    <message>
      <source>New problems: %1.</source>
      <translation>Neue Probleme: %1.</translation>
    </message>
    <message>
      <source>No Delta or Iceberg table was found.</source>
      <translation>Es wurde keine Delta- oder Iceberg-Tabelle gefunden.</translation>
    </message>
    <message>
      <source>No SQL text</source>
      <translation>Kein SQL-Text</translation>
    </message>
    <message>
      <source>No VACUUM is recorded.</source>
      <translation>Es ist kein VACUUM verzeichnet.</translation>
    </message>
    <message>
      <source>No application scans the table repeatedly with the disk cache off.</source>
      <translation>Keine Anwendung liest die Tabelle wiederholt bei ausgeschaltetem Disk-Cache.</translation>
    </message>
    <message>
      <source>No attempt failed.</source>
      <translation>Kein Versuch schlug fehl.</translation>
    </message>
    <message>
      <source>No call kept the driver working alone for long. Time between the calls of an interactive session is not counted.</source>
      <translation>Kein Aufruf ließ den Driver lange allein arbeiten. Die Zeit zwischen den Aufrufen einer interaktiven Sitzung zählt nicht.</translation>
    </message>
    <message>
      <source>No case is open. Choose File &gt; New case first.</source>
      <translation>Es ist kein Fall geöffnet. Wählen Sie zuerst Datei &gt; Neuer Fall.</translation>
    </message>
    <message>
      <source>No commit removes data, so a stream can read the table.</source>
      <translation>Kein Commit entfernt Daten, daher kann ein Stream die Tabelle lesen.</translation>
    </message>
    <message>
      <source>No container limits these executors, so the host itself ran short of memory. Run fewer executors on it, or give them a smaller heap.</source>
      <translation>Kein Container begrenzt diese Executors, also wurde auf dem Host selbst der Speicher knapp. Betreiben Sie dort weniger Executors, oder geben Sie ihnen einen kleineren Heap.</translation>
    </message>
    <message>
      <source>No error in the log says that memory ran out.</source>
      <translation>Kein Fehler im Log besagt, dass der Speicher ausging.</translation>
    </message>
    <message>
      <source>No executor was lost.</source>
      <translation>Kein Executor ging verloren.</translation>
    </message>
    <message>
      <source>No executor was seen to use more than %1 of its heap of %2.</source>
      <translation>Bei keinem Executor wurde eine Nutzung von mehr als %1 seines Heaps von %2 beobachtet.</translation>
    </message>
    <message>
      <source>No filter limits the rows read from %1.</source>
      <translation>Kein Filter begrenzt die aus %1 gelesenen Zeilen.</translation>
    </message>
    <message>
      <source>No filters</source>
      <translation>Keine Filter</translation>
    </message>
    <message>
      <source>No header names a SQL column.</source>
      <translation>Keine Kopfzeile nennt eine SQL-Spalte.</translation>
    </message>
    <message>
      <source>No header names a table column.</source>
      <translation>Keine Kopfzeile nennt eine Spalte „table“.</translation>
    </message>
    <message>
      <source>No host is much slower than the others.</source>
      <translation>Kein Host ist viel langsamer als die anderen.</translation>
    </message>
    <message>
      <source>No large input was read only to infer its schema.</source>
      <translation>Keine große Eingabe wurde nur zum Ableiten ihres Schemas gelesen.</translation>
    </message>
    <message>
      <source>No large result was sent to the driver.</source>
      <translation>An den Driver wurde kein großes Ergebnis gesendet.</translation>
    </message>
    <message>
      <source>No layout of the table lets this kind of condition skip files. Add a condition on a partition column, or work the test out while loading and store its result as a column.</source>
      <translation>Bei einer Bedingung dieser Art lassen sich mit keinem Tabellenlayout Dateien überspringen. Ergänzen Sie eine Bedingung auf eine Partitionsspalte, oder werten Sie den Test beim Laden aus und speichern Sie sein Ergebnis als Spalte.</translation>
    </message>
    <message>
      <source>No limit of its own held it to its peak of %1 on a host, so setting MEM_LIMIT would not help. Look at what else held the hosts' memory at that time.</source>
      <translation>Kein eigenes Limit hielt sie bei ihrer Spitze von %1 auf einem Host, MEM_LIMIT zu setzen würde also nicht helfen. Prüfen Sie, was zu dieser Zeit sonst den Speicher der Hosts belegte.</translation>
    </message>
    <message>
      <source>No long stage left half of the cores idle for want of tasks.</source>
      <translation>Keine lange Stage ließ mangels Tasks die Hälfte der Kerne ungenutzt.</translation>
    </message>
    <message>
      <source>No number or date is left without statistics, and no long string has them.</source>
      <translation>Keine Zahl und kein Datum bleibt ohne Statistiken, und keine lange Zeichenkette hat welche.</translation>
    </message>
    <message>
      <source>No one statement filled the pool: none held more than %1 of it while queries waited.</source>
      <translation>Keine einzelne Anweisung füllte den Pool: Keine belegte mehr als %1 davon, während Abfragen warteten.</translation>
    </message>
    <message>
      <source>No other job's log covers that time, so the logs cannot show what held the queue.</source>
      <translation>Kein Log eines anderen Jobs deckt diese Zeit ab, daher zeigen die Logs nicht, was die Warteschlange belegte.</translation>
    </message>
    <message>
      <source>No place in the program ran a long series of short jobs.</source>
      <translation>Keine Stelle im Programm führte eine lange Folge kurzer Jobs aus.</translation>
    </message>
    <message>
      <source>No pool</source>
      <translation>Kein Pool</translation>
    </message>
    <message>
      <source>No realistic heap would hold that. Cut the stage's input into about %1 parts, or drop the columns and rows that it does not need.</source>
      <translation>Das fasst kein realistischer Heap. Teilen Sie die Eingabe der Stage in etwa %1 Teile, oder lassen Sie die nicht benötigten Spalten und Zeilen weg.</translation>
    </message>
    <message>
      <source>No reducer that succeeded has the counter REDUCE_INPUT_GROUPS.</source>
      <translation>Kein erfolgreicher Reducer hat den Zähler REDUCE_INPUT_GROUPS.</translation>
    </message>
    <message>
      <source>No reducer was held up by a key with far more rows than the rest.</source>
      <translation>Kein Reducer wurde durch einen Schlüssel mit weit mehr Zeilen als die übrigen aufgehalten.</translation>
    </message>
    <message>
      <source>No rows are hidden by deletion vectors.</source>
      <translation>Keine Zeilen sind durch Deletion Vectors verborgen.</translation>
    </message>
    <message>
      <source>No run since has it, but only %1 of %2 had it before. It takes %3 runs to tell, and the case has %4.</source>
      <translation>Seither ist kein Lauf betroffen, vorher waren es aber nur %1 von %2. Für ein Urteil sind %3 Läufe nötig, und der Fall enthält %4.</translation>
    </message>
    <message>
      <source>No series</source>
      <translation>Keine Serie</translation>
    </message>
    <message>
      <source>No snapshot yet, from %1.</source>
      <translation>Noch kein Snapshot, laut %1.</translation>
    </message>
    <message>
      <source>No stage has hundreds of tasks that are mostly overhead.</source>
      <translation>Keine Stage hat Hunderte von Tasks, die überwiegend aus Overhead bestehen.</translation>
    </message>
    <message>
      <source>No stage repeats the work of another.</source>
      <translation>Keine Stage wiederholt die Arbeit einer anderen.</translation>
    </message>
    <message>
      <source>No stage running</source>
      <translation>Keine Stage läuft</translation>
    </message>
    <message>
      <source>No stage spent long, and most of its time, fetching its input.</source>
      <translation>Keine Stage verbrachte lange und die meiste Zeit damit, ihre Eingabe abzuholen.</translation>
    </message>
    <message>
      <source>No stages or operators in the log</source>
      <translation>Keine Stages oder Operatoren im Log</translation>
    </message>
    <message>
      <source>No stream was falling behind its input when the log ended.</source>
      <translation>Am Ende des Logs fiel kein Stream hinter seine Eingabe zurück.</translation>
    </message>
    <message>
      <source>No stream's state grows without bound, as far as the log shows.</source>
      <translation>Soweit das Log zeigt, wächst der Zustand keines Streams unbegrenzt.</translation>
    </message>
    <message>
      <source>No task stands out from its stage.</source>
      <translation>Kein Task fällt in seiner Stage auf.</translation>
    </message>
    <message>
      <source>No task used more than %1 of its container of %2.</source>
      <translation>Kein Task nutzte mehr als %1 seines Containers von %2.</translation>
    </message>
    <message>
      <source>No team</source>
      <translation>Kein Team</translation>
    </message>
    <message>
      <source>No user</source>
      <translation>Kein Benutzer</translation>
    </message>
    <message>
      <source>Noise floor</source>
      <translation>Bagatellgrenze</translation>
    </message>
    <message>
      <source>Noise floor: a task's fetching</source>
      <translation>Bagatellgrenze: Abholen eines Tasks</translation>
    </message>
    <message>
      <source>Noise floor: data read</source>
      <translation>Bagatellgrenze: gelesene Daten</translation>
    </message>
    <message>
      <source>Noise floor: rows</source>
      <translation>Bagatellgrenze: Zeilen</translation>
    </message>
    <message>
      <source>Noise floor: tasks</source>
      <translation>Bagatellgrenze: Tasks</translation>
    </message>
    <message>
      <source>Noise floor: time lost</source>
      <translation>Bagatellgrenze: verlorene Zeit</translation>
    </message>
    <message>
      <source>None of them adds data, so ignoreDeletes is enough.</source>
      <translation>Keine davon fügt Daten hinzu, daher genügt ignoreDeletes.</translation>
    </message>
    <message>
      <source>Not a metadata file or a manifest of an Iceberg table.</source>
      <translation>Keine Metadatendatei und kein Manifest einer Iceberg-Tabelle.</translation>
    </message>
    <message>
      <source>Not all of them arrived, so the wait was wasted.</source>
      <translation>Nicht alle trafen ein, daher war das Warten vergeblich.</translation>
    </message>
    <message>
      <source>Not an event log, job history, query profile, query log, SQL script, Delta log or Iceberg metadata.</source>
      <translation>Kein Event-Log, Job-Verlauf, Abfrageprofil, Abfrage-Log, SQL-Skript oder Delta-Log und keine Iceberg-Metadaten.</translation>
    </message>
    <message>
      <source>Not in the log</source>
      <translation>Nicht im Log</translation>
    </message>
    <message>
      <source>Not in the logs</source>
      <translation>Nicht in den Logs</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>Unbekannt</translation>
    </message>
    <message>
      <source>Note on “%1”: %2</source>
      <translation>Notiz zu „%1“: %2</translation>
    </message>
    <message>
      <source>Note: %1</source>
      <translation>Notiz: %1</translation>
    </message>
    <message>
      <source>Nothing found</source>
      <translation>Kein Befund</translation>
    </message>
    <message>
      <source>Nothing readable was found.</source>
      <translation>Es wurde nichts Lesbares gefunden.</translation>
    </message>
    <message>
      <source>Nothing spilled, and garbage collection took little time.</source>
      <translation>Es wurde nichts ausgelagert, und die Garbage Collection kostete wenig Zeit.</translation>
    </message>
    <message>
      <source>Nothing was found that is worth acting on.</source>
      <translation>Es wurde nichts gefunden, was ein Eingreifen lohnt.</translation>
    </message>
    <message>
      <source>Nothing was found.</source>
      <translation>Es wurde nichts gefunden.</translation>
    </message>
    <message>
      <source>Nothing was spilled.</source>
      <translation>Es wurde nichts ausgelagert.</translation>
    </message>
    <message>
      <source>Nothing yet</source>
      <translation>Noch nichts</translation>
    </message>
    <message>
      <source>ON names no partition column of %1, so all of it is scanned.</source>
      <translation>ON nennt keine Partitionsspalte von %1, daher wird die ganze Tabelle gelesen.</translation>
    </message>
    <message>
      <source>OPTIMIZE cannot merge files across partitions. Copy the table into one with coarser partitions, or with none and clustered instead (Delta 3.1 or later), then switch to it. The copy starts without history.</source>
      <translation>OPTIMIZE kann Dateien nicht über Partitionen hinweg zusammenführen. Kopieren Sie die Tabelle in eine mit gröberen Partitionen oder in eine geclusterte ohne Partitionen (ab Delta 3.1), und wechseln Sie dann zu dieser. Die Kopie beginnt ohne Verlauf.</translation>
    </message>
    <message>
      <source>OPTIMIZE cannot merge files across partitions. Copy the table into one with coarser partitions, then switch to it.</source>
      <translation>OPTIMIZE kann Dateien nicht über Partitionen hinweg zusammenführen. Kopieren Sie die Tabelle in eine mit gröberen Partitionen, und wechseln Sie dann zu dieser.</translation>
    </message>
    <message>
      <source>ORDER BY, COUNT(DISTINCT), a cross join and a window with no PARTITION BY always run in one reducer, and need rewriting. Otherwise, compute the tables' statistics, from which Hive chooses the number of reducers.</source>
      <translation>ORDER BY, COUNT(DISTINCT), ein Cross Join und ein Fenster ohne PARTITION BY laufen immer in einem einzigen Reducer und müssen umgeschrieben werden. Berechnen Sie andernfalls die Statistiken der Tabellen, nach denen Hive die Zahl der Reducer wählt.</translation>
    </message>
    <message>
      <source>Of %1, these need attention: %2. Shown: %3.</source>
      <translation>Von %1 brauchen Aufmerksamkeit: %2. Angezeigt: %3.</translation>
    </message>
    <message>
      <source>Of the %2 days of %1, the case covers %3.</source>
      <translation>%1: Der Fall deckt %3 von %2 Tagen ab.</translation>
    </message>
    <message>
      <source>Of the jobs in the case, %1 held the most of the queue meanwhile.</source>
      <translation>Von den Jobs des Falls belegte %1 währenddessen den größten Teil der Warteschlange.</translation>
    </message>
    <message>
      <source>Of the operators that can spill, %1 held the most memory: %2.</source>
      <translation>Von den Operatoren, die auslagern können, belegte %1 den meisten Speicher: %2.</translation>
    </message>
    <message>
      <source>Old metadata files</source>
      <translation>Alte Metadatendateien</translation>
    </message>
    <message>
      <source>Old metadata files that the table no longer tracks, and that no commit will delete: %1.</source>
      <translation>Alte Metadatendateien, die die Tabelle nicht mehr führt und die kein Commit löschen wird: %1.</translation>
    </message>
    <message>
      <source>On YARN, an executor that runs out of heap ends itself with exit code 143. Search its stdout for OutOfMemoryError, and raise its memory if that is there. If not, it was preempted or its node was shut down.</source>
      <translation>Auf YARN beendet sich ein Executor, dem der Heap ausgeht, mit Exit-Code 143. Suchen Sie in seinem stdout nach OutOfMemoryError, und erhöhen Sie seinen Speicher, wenn Sie fündig werden. Andernfalls wurde er verdrängt oder sein Knoten heruntergefahren.</translation>
    </message>
    <message>
      <source>On the critical path</source>
      <translation>Auf dem kritischen Pfad</translation>
    </message>
    <message>
      <source>Once its input was ready, %1 spent %2 of its time fetching it: %3, at %4 for each task.</source>
      <translation>Als die Eingabe bereitlag, verbrachte %1 %2 der Zeit damit, sie abzuholen: %3, mit %4 je Task.</translation>
    </message>
    <message>
      <source>One FROM joins exactly one large table.</source>
      <translation>Ein FROM verknüpft genau eine große Tabelle.</translation>
    </message>
    <message>
      <source>One FROM joins two or more large tables.</source>
      <translation>Ein FROM verknüpft zwei oder mehr große Tabellen.</translation>
    </message>
    <message>
      <source>One GROUP BY has %1 columns; the limit is %2.</source>
      <translation>Ein GROUP BY hat %1 Spalten; der Grenzwert ist %2.</translation>
    </message>
    <message>
      <source>One GROUP BY has more distinct expressions than the limit. Never raised for Impala.</source>
      <translation>Ein GROUP BY hat mehr verschiedene Ausdrücke als der Grenzwert. Wird für Impala nie gemeldet.</translation>
    </message>
    <message>
      <source>One WHERE has %1 expressions; the limit is %2.</source>
      <translation>Ein WHERE hat %1 Ausdrücke; der Grenzwert ist %2.</translation>
    </message>
    <message>
      <source>One WHERE has more expressions than the limit.</source>
      <translation>Ein WHERE hat mehr Ausdrücke als der Grenzwert.</translation>
    </message>
    <message>
      <source>One file was received.</source>
      <translation>Eine Datei ist eingegangen.</translation>
    </message>
    <message>
      <source>One finding is worth acting on.</source>
      <translation>Bei einem Befund lohnt es sich zu handeln.</translation>
    </message>
    <message>
      <source>One host already writes each partition, so the table has too many partitions for its data. Partition it more coarsely.</source>
      <translation>Jede Partition wird bereits von nur einem Host geschrieben, die Tabelle hat also zu viele Partitionen für ihre Daten. Partitionieren Sie sie gröber.</translation>
    </message>
    <message>
      <source>One input is far larger than the rest and was read whole. Write it as files of even size, or in a form that can be split: not gzip, nor one huge row group.</source>
      <translation>Eine Eingabe ist weit größer als die übrigen und wurde am Stück gelesen. Schreiben Sie sie in gleich große Dateien oder in einer teilbaren Form: weder als gzip noch als eine einzige riesige Row Group.</translation>
    </message>
    <message>
      <source>One key holds much of the data, often null or a default. Combine before the shuffle with reduceByKey() or aggregateByKey(), or add a random salt to that key.</source>
      <translation>Auf einen Schlüssel entfällt ein großer Teil der Daten, oft auf NULL oder einen Standardwert. Fassen Sie die Daten vor dem Shuffle mit reduceByKey() oder aggregateByKey() zusammen, oder ergänzen Sie diesen Schlüssel um ein zufälliges Salt.</translation>
    </message>
    <message>
      <source>One minor finding is not listed.</source>
      <translation>Ein geringfügiger Befund ist nicht aufgeführt.</translation>
    </message>
    <message>
      <source>One more finding ranks below these.</source>
      <translation>Ein weiterer Befund steht im Rang dahinter.</translation>
    </message>
    <message>
      <source>One more goes away with its cause.</source>
      <translation>Ein weiterer entfällt mit seiner Ursache.</translation>
    </message>
    <message>
      <source>One object is larger than Kryo's buffer. Raise spark.kryoserializer.buffer.max, which must stay under 2048m.</source>
      <translation>Ein Objekt ist größer als der Puffer von Kryo. Erhöhen Sie spark.kryoserializer.buffer.max; der Wert muss unter 2048m bleiben.</translation>
    </message>
    <message>
      <source>One other run in the case held it meanwhile.</source>
      <translation>Währenddessen belegte ihn ein anderer Lauf des Falls.</translation>
    </message>
    <message>
      <source>One recurring job or query has been slower since %1.</source>
      <translation>Ein wiederkehrender Job oder eine Abfrage ist seit %1 langsamer.</translation>
    </message>
    <message>
      <source>One source is incomplete or could not be read, so the report lacks what is missing there.</source>
      <translation>Eine Quelle ist unvollständig oder war nicht lesbar; was dort fehlt, fehlt auch im Bericht.</translation>
    </message>
    <message>
      <source>One statement does not parse, so its SQL was not reviewed.</source>
      <translation>Eine Anweisung lässt sich nicht parsen, daher wurde ihr SQL nicht geprüft.</translation>
    </message>
    <message>
      <source>One task did all the work of %1, for %2.</source>
      <translation>Ein einziger Task erledigte die gesamte Arbeit von %1, %2 lang.</translation>
    </message>
    <message>
      <source>One value of the columns given to repartition() holds much of the data. Use the REBALANCE hint on them in its place, which splits a large partition.</source>
      <translation>Auf einen Wert der an repartition() übergebenen Spalten entfällt ein großer Teil der Daten. Verwenden Sie für diese Spalten stattdessen den REBALANCE-Hint, der eine große Partition teilt.</translation>
    </message>
    <message>
      <source>One value of the join key holds much of the data, often null or a default. Adaptive execution can split its partition, but only one that is over its threshold. Better still, keep that value out of the join.</source>
      <translation>Auf einen Wert des Join-Schlüssels entfällt ein großer Teil der Daten, oft auf NULL oder einen Standardwert. Die adaptive Ausführung kann seine Partition teilen, aber nur oberhalb ihres Schwellenwerts. Noch besser halten Sie diesen Wert aus dem Join heraus.</translation>
    </message>
    <message>
      <source>One value of the join key holds much of the data, often null or a default. Join the other rows as now, and add that value's rows with a UNION, joined by broadcast if they match anything.</source>
      <translation>Auf einen Wert des Join-Schlüssels entfällt ein großer Teil der Daten, oft auf NULL oder einen Standardwert. Verknüpfen Sie die übrigen Zeilen wie bisher, und fügen Sie die Zeilen dieses Werts mit UNION hinzu, per Broadcast-Join, falls sie Treffer haben.</translation>
    </message>
    <message>
      <source>One value of the shuffle's key holds much of the data, often null or a default. Filter it out, or work in two steps: first by the key and a random salt, then by the key.</source>
      <translation>Auf einen Wert des Shuffle-Schlüssels entfällt ein großer Teil der Daten, oft auf NULL oder einen Standardwert. Filtern Sie ihn heraus, oder arbeiten Sie in zwei Schritten: erst nach dem Schlüssel und einem zufälligen Salt, dann nach dem Schlüssel.</translation>
    </message>
    <message>
      <source>One value of the window's PARTITION BY holds much of the data, often null or a default. Filter it out, or add a column to the PARTITION BY.</source>
      <translation>Auf einen Wert im PARTITION BY des Fensters entfällt ein großer Teil der Daten, oft auf NULL oder einen Standardwert. Filtern Sie ihn heraus, oder ergänzen Sie das PARTITION BY um eine Spalte.</translation>
    </message>
    <message>
      <source>Only %1 of its %2 tasks spilled.</source>
      <translation>Nur bei %1 ihrer %2 Tasks wurde ausgelagert.</translation>
    </message>
    <message>
      <source>Only %1 tasks did the work of %2, for %3.</source>
      <translation>Nur %1 Tasks erledigten die Arbeit von %2, %3 lang.</translation>
    </message>
    <message>
      <source>Only Spark jobs can be replayed.</source>
      <translation>Nur Spark-Jobs lassen sich nachspielen.</translation>
    </message>
    <message>
      <source>Only a SELECT on the documented views can be run here.</source>
      <translation>Hier kann nur ein SELECT auf die dokumentierten Views ausgeführt werden.</translation>
    </message>
    <message>
      <source>Only an index of DAGs. Their events are in the dag_data folder.</source>
      <translation>Nur ein Verzeichnis von DAGs. Ihre Ereignisse liegen im Ordner dag_data.</translation>
    </message>
    <message>
      <source>Only one metadata file was collected. Import the table's whole metadata folder.</source>
      <translation>Es wurde nur eine Metadatendatei eingesammelt. Importieren Sie den ganzen Metadatenordner der Tabelle.</translation>
    </message>
    <message>
      <source>Only removing orphan files deletes these, but do not run that here: it would also delete the tables that lie in this table's folder: %1. Move those first.</source>
      <translation>Nur das Entfernen verwaister Dateien löscht diese. Führen Sie es hier aber nicht aus: Es würde auch die Tabellen löschen, die im Ordner dieser Tabelle liegen: %1. Verschieben Sie diese zuerst.</translation>
    </message>
    <message>
      <source>Only removing orphan files deletes those that are already there. It deletes for good every older file under the table's location that the table does not name: even another table's, or live ones if the file system's name has changed.</source>
      <translation>Nur das Entfernen verwaister Dateien löscht die bereits vorhandenen. Es löscht endgültig jede ältere Datei unter dem Speicherort der Tabelle, die die Tabelle nicht nennt: auch die einer anderen Tabelle, oder aktive, wenn sich der Name des Dateisystems geändert hat.</translation>
    </message>
    <message>
      <source>Only strict mode counts a task on this side of the mean. It delays nothing.</source>
      <translation>Nur der strenge Modus zählt einen Task auf dieser Seite des Mittelwerts. Er verzögert nichts.</translation>
    </message>
    <message>
      <source>Only the first %1 columns get statistics, which leaves out %2.</source>
      <translation>Nur die ersten %1 Spalten erhalten Statistiken; es fehlen damit %2.</translation>
    </message>
    <message>
      <source>Only the first rows are shown. plumbline-cli table-changes gives them all.</source>
      <translation>Nur die ersten Zeilen werden angezeigt. plumbline-cli table-changes liefert alle.</translation>
    </message>
    <message>
      <source>Only the log's retention was raised, but time travel needs the files too.</source>
      <translation>Nur die Aufbewahrung des Logs wurde verlängert, doch Time Travel braucht auch die Dateien.</translation>
    </message>
    <message>
      <source>Only the whole log of a run that succeeded shows how much memory the job needs.</source>
      <translation>Nur das vollständige Log eines erfolgreichen Laufs zeigt, wie viel Speicher der Job braucht.</translation>
    </message>
    <message>
      <source>Opening files took long. Check the NameNode's load, and compact small files.</source>
      <translation>Das Öffnen der Dateien dauerte lange. Prüfen Sie die Last des NameNode und fassen Sie kleine Dateien zusammen.</translation>
    </message>
    <message>
      <source>Operation</source>
      <translation>Operation</translation>
    </message>
    <message>
      <source>Operator</source>
      <translation>Operator</translation>
    </message>
    <message>
      <source>Operator %1</source>
      <translation>Operator %1</translation>
    </message>
    <message>
      <source>Operator %1 %2</source>
      <translation>Operator %1 %2</translation>
    </message>
    <message>
      <source>Operator %1: %2</source>
      <translation>Operator %1: %2</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation>Operatoren</translation>
    </message>
    <message>
      <source>Or ask for more than the %1 a host that it was admitted with, if the pool has that much.</source>
      <translation>Oder fordern Sie mehr an als die %1 je Host, mit denen sie zugelassen wurde, wenn der Pool so viel hat.</translation>
    </message>
    <message>
      <source>Or raise MEM_LIMIT from %1, of which buffers get 80%, if the pool allows more.</source>
      <translation>Oder erhöhen Sie das MEM_LIMIT von derzeit %1, wovon die Puffer 80 % erhalten, sofern der Pool mehr erlaubt.</translation>
    </message>
    <message>
      <source>Or set an idle timeout, after which the client can fetch no more rows.</source>
      <translation>Oder setzen Sie ein Leerlauf-Timeout, nach dem der Client keine Zeilen mehr abholen kann.</translation>
    </message>
    <message>
      <source>Or unset BUFFER_POOL_LIMIT, which caps this query's buffers whatever its MEM_LIMIT.</source>
      <translation>Oder heben Sie BUFFER_POOL_LIMIT auf, das die Puffer dieser Abfrage unabhängig von ihrem MEM_LIMIT begrenzt.</translation>
    </message>
    <message>
      <source>Orange runs are outside it.</source>
      <translation>Orange Läufe liegen außerhalb.</translation>
    </message>
    <message>
      <source>Other failure</source>
      <translation>Anderer Fehler</translation>
    </message>
    <message>
      <source>Other filters of this query are worth their wait, so leave the wait as it is, and speed up the right side of the join that makes this one.</source>
      <translation>Andere Filter dieser Abfrage lohnen das Warten. Lassen Sie die Wartezeit daher unverändert, und beschleunigen Sie die rechte Seite des Joins, der diesen Filter erzeugt.</translation>
    </message>
    <message>
      <source>Other queries held that daemon's memory, so this one could not start. Run fewer at once: give the pool a memory limit in admission control, so that queries queue instead.</source>
      <translation>Andere Abfragen belegten den Speicher dieses Daemons, daher konnte diese nicht starten. Lassen Sie weniger gleichzeitig laufen: Geben Sie dem Pool in der Admission Control ein Speicherlimit, damit Abfragen stattdessen warten.</translation>
    </message>
    <message>
      <source>Other stages</source>
      <translation>Andere Stages</translation>
    </message>
    <message>
      <source>Other stages need all the partitions, so call coalesce(%1) after this shuffle.</source>
      <translation>Andere Stages brauchen alle Partitionen; rufen Sie daher nach diesem Shuffle coalesce(%1) auf.</translation>
    </message>
    <message>
      <source>Other stages need all the partitions, so let adaptive execution merge the small ones.</source>
      <translation>Andere Stages brauchen alle Partitionen; lassen Sie daher die adaptive Ausführung die kleinen zusammenlegen.</translation>
    </message>
    <message>
      <source>Other statements filter in the same way: %1.</source>
      <translation>Andere Anweisungen filtern ebenso: %1.</translation>
    </message>
    <message>
      <source>Other statements work out the same: %1.</source>
      <translation>Andere Anweisungen berechnen dasselbe: %1.</translation>
    </message>
    <message>
      <source>Other waiting</source>
      <translation>Sonstiges Warten</translation>
    </message>
    <message>
      <source>Otherwise run this one at a quieter time, or in a pool with more room.</source>
      <translation>Führen Sie diese andernfalls zu einer ruhigeren Zeit oder in einem Pool mit mehr Platz aus.</translation>
    </message>
    <message>
      <source>Out of memory</source>
      <translation>Speichermangel</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Ausgabe</translation>
    </message>
    <message>
      <source>Output against baseline</source>
      <translation>Ausgabe vs. Baseline</translation>
    </message>
    <message>
      <source>Output data skew</source>
      <translation>Schieflage der Ausgabe</translation>
    </message>
    <message>
      <source>Output of each run</source>
      <translation>Ausgabe jedes Laufs</translation>
    </message>
    <message>
      <source>Outside Databricks, a file gets them only when it is written again, and OPTIMIZE would leave some of these alone. Rewrite the data that queries read most.</source>
      <translation>Außerhalb von Databricks erhält eine Datei sie erst, wenn sie neu geschrieben wird, und OPTIMIZE ließe einige davon unberührt. Schreiben Sie die Daten neu, die Abfragen am häufigsten lesen.</translation>
    </message>
    <message>
      <source>Outside Databricks, a file gets them only when it is written again. Z-ordering does that to the whole table: order it by the column that queries filter most.</source>
      <translation>Außerhalb von Databricks erhält eine Datei sie erst, wenn sie neu geschrieben wird. Z-Ordering tut das mit der ganzen Tabelle: Ordnen Sie sie nach der Spalte, nach der Abfragen am häufigsten filtern.</translation>
    </message>
    <message>
      <source>Outside any stage</source>
      <translation>Außerhalb aller Stages</translation>
    </message>
    <message>
      <source>Overdue snapshots, to fail</source>
      <translation>Überfällige Snapshots, für ein Problem</translation>
    </message>
    <message>
      <source>Overhead</source>
      <translation>Overhead</translation>
    </message>
    <message>
      <source>Oversized memory</source>
      <translation>Überdimensionierter Speicher</translation>
    </message>
    <message>
      <source>Paid off</source>
      <translation>Hat gewirkt</translation>
    </message>
    <message>
      <source>Pairs of rows</source>
      <translation>Zeilenpaare</translation>
    </message>
    <message>
      <source>Part %1 of this log is missing, so totals are too low. Ask for its whole folder.</source>
      <translation>Teil %1 dieses Logs fehlt, daher sind die Summen zu niedrig. Fordern Sie den ganzen Ordner an.</translation>
    </message>
    <message>
      <source>Part of the run</source>
      <translation>Teil des Laufs</translation>
    </message>
    <message>
      <source>Partial</source>
      <translation>Teilweise</translation>
    </message>
    <message>
      <source>Partition both sides with a hint after JOIN, or compute statistics so that the planner does.</source>
      <translation>Partitionieren Sie beide Seiten mit einem Hint nach JOIN, oder berechnen Sie Statistiken, damit der Planer es tut.</translation>
    </message>
    <message>
      <source>Partition more coarsely, or cluster the table instead.</source>
      <translation>Partitionieren Sie gröber oder clustern Sie die Tabelle stattdessen.</translation>
    </message>
    <message>
      <source>Partitions</source>
      <translation>Partitionen</translation>
    </message>
    <message>
      <source>Partitions by %1: %2, with a median size of %3.</source>
      <translation>Partitionen nach %1: %2, im Median %3 groß.</translation>
    </message>
    <message>
      <source>Partitions read</source>
      <translation>Gelesene Partitionen</translation>
    </message>
    <message>
      <source>Parts %1 to %2 of this log are missing, so totals are too low. Ask for its whole folder.</source>
      <translation>Die Teile %1 bis %2 dieses Logs fehlen, daher sind die Summen zu niedrig. Fordern Sie den ganzen Ordner an.</translation>
    </message>
    <message>
      <source>Pass %1 as the number of partitions to the RDD operation that shuffles, such as reduceByKey(), join() or repartition().</source>
      <translation>Übergeben Sie %1 als Partitionszahl an die RDD-Operation, die den Shuffle auslöst, etwa reduceByKey(), join() oder repartition().</translation>
    </message>
    <message>
      <source>Passed</source>
      <translation>Bestanden</translation>
    </message>
    <message>
      <source>Peak against the estimate</source>
      <translation>Spitze gegenüber Schätzung</translation>
    </message>
    <message>
      <source>Peak as a share of the memory</source>
      <translation>Spitzenwert als Anteil am Speicher</translation>
    </message>
    <message>
      <source>Peak memory</source>
      <translation>Speicherspitze</translation>
    </message>
    <message>
      <source>Phase</source>
      <translation>Phase</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>Plan</translation>
    </message>
    <message>
      <source>Planning</source>
      <translation>Planung</translation>
    </message>
    <message>
      <source>Planning a query opens each manifest. Merge them, which loses nothing and changes no data file.</source>
      <translation>Die Planung einer Abfrage öffnet jedes Manifest. Führen Sie sie zusammen; dabei geht nichts verloren, und keine Datendatei ändert sich.</translation>
    </message>
    <message>
      <source>Planning took %1, %2 of the query's time.</source>
      <translation>Die Planung dauerte %1, %2 der Abfragezeit.</translation>
    </message>
    <message>
      <source>Pool</source>
      <translation>Pool</translation>
    </message>
    <message>
      <source>Pool or queue</source>
      <translation>Pool oder Warteschlange</translation>
    </message>
    <message>
      <source>Popular CASE expression</source>
      <translation>Häufiger CASE-Ausdruck</translation>
    </message>
    <message>
      <source>Popular filter</source>
      <translation>Häufiger Filter</translation>
    </message>
    <message>
      <source>Popular inline view</source>
      <translation>Häufige Inline-View</translation>
    </message>
    <message>
      <source>Popular subquery</source>
      <translation>Häufige Unterabfrage</translation>
    </message>
    <message>
      <source>Prepared for %1</source>
      <translation>Erstellt für %1</translation>
    </message>
    <message>
      <source>Preparing rows for the client took %1, %2 of the query's time.</source>
      <translation>Das Aufbereiten der Zeilen für den Client dauerte %1, %2 der Abfragezeit.</translation>
    </message>
    <message>
      <source>Problem</source>
      <translation>Problem</translation>
    </message>
    <message>
      <source>Processing speed skew</source>
      <translation>Schieflage des Durchsatzes</translation>
    </message>
    <message>
      <source>Purge the hidden rows, or turn deletion vectors on for small edits.</source>
      <translation>Entfernen Sie die verborgenen Zeilen, oder schalten Sie Deletion Vectors für kleine Änderungen ein.</translation>
    </message>
    <message>
      <source>Put the clause without a condition last among its kind, or remove the one that never runs.</source>
      <translation>Stellen Sie die Klausel ohne Bedingung ans Ende ihrer Art, oder entfernen Sie die, die nie läuft.</translation>
    </message>
    <message>
      <source>Python</source>
      <translation>Python</translation>
    </message>
    <message>
      <source>Python UDF</source>
      <translation>Python-UDF</translation>
    </message>
    <message>
      <source>Python raised the error at %1.</source>
      <translation>Python löste den Fehler bei %1 aus.</translation>
    </message>
    <message>
      <source>Q%1 %2</source>
      <translation>Q%1 %2</translation>
    </message>
    <message>
      <source>Queries</source>
      <translation>Abfragen</translation>
    </message>
    <message>
      <source>Queries filter on columns that have no statistics: %1.</source>
      <translation>Abfragen filtern nach Spalten ohne Statistiken: %1.</translation>
    </message>
    <message>
      <source>Queries of %1</source>
      <translation>Abfragen von %1</translation>
    </message>
    <message>
      <source>Queries timed out</source>
      <translation>Abfragen mit Zeitüberschreitung</translation>
    </message>
    <message>
      <source>Query</source>
      <translation>Abfrage</translation>
    </message>
    <message>
      <source>Query %1 did not finish.</source>
      <translation>Abfrage %1 wurde nicht abgeschlossen.</translation>
    </message>
    <message>
      <source>Query %1 stopped after %2.</source>
      <translation>Abfrage %1 brach nach %2 ab.</translation>
    </message>
    <message>
      <source>Query blocks</source>
      <translation>Abfrageblöcke</translation>
    </message>
    <message>
      <source>Query checks</source>
      <translation>Abfrageprüfungen</translation>
    </message>
    <message>
      <source>Query spilled</source>
      <translation>Abfrage hat ausgelagert</translation>
    </message>
    <message>
      <source>Query warnings</source>
      <translation>Abfragewarnungen</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>Warteschlange</translation>
    </message>
    <message>
      <source>Queue %1 gave the job no capacity while its tasks waited. Enlarge the queue, or run the job at a quieter hour.</source>
      <translation>Die Warteschlange %1 gab dem Job keine Kapazität, während seine Tasks warteten. Vergrößern Sie die Warteschlange, oder starten Sie den Job zu einer ruhigeren Stunde.</translation>
    </message>
    <message>
      <source>Queued</source>
      <translation>Wartend</translation>
    </message>
    <message>
      <source>RDD caching</source>
      <translation>RDD-Caching</translation>
    </message>
    <message>
      <source>Raise spark.driver.maxResultSize only if the driver's heap can hold the whole result, as that limit is what protects it.</source>
      <translation>Erhöhen Sie spark.driver.maxResultSize nur, wenn der Heap des Drivers das ganze Ergebnis fasst, denn diese Grenze schützt ihn.</translation>
    </message>
    <message>
      <source>Raise the driver's heap to %1 when you submit the job, as the program cannot change it once it has started.</source>
      <translation>Erhöhen Sie den Heap des Drivers beim Einreichen des Jobs auf %1, da das Programm ihn nach dem Start nicht mehr ändern kann.</translation>
    </message>
    <message>
      <source>Raise the executors' heap to %1.</source>
      <translation>Erhöhen Sie den Heap der Executors auf %1.</translation>
    </message>
    <message>
      <source>Raise the heap or the overhead if they ran out of it; otherwise look for preemption or lost nodes.</source>
      <translation>Erhöhen Sie den Heap oder den Overhead, wenn er ihnen ausging; suchen Sie sonst nach Verdrängung oder verlorenen Knoten.</translation>
    </message>
    <message>
      <source>Raise the tasks' containers from %1 to %2, and their heap with them.</source>
      <translation>Vergrößern Sie die Container der Tasks von %1 auf %2 und ihren Heap entsprechend.</translation>
    </message>
    <message>
      <source>Raise the tasks' containers from %1 to %2, so that more is left beside the heap.</source>
      <translation>Vergrößern Sie die Container der Tasks von %1 auf %2, damit außerhalb des Heaps mehr übrig bleibt.</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>Gelesen</translation>
    </message>
    <message>
      <source>Read fewer columns, and simplify any predicates of the scan.</source>
      <translation>Lesen Sie weniger Spalten, und vereinfachen Sie etwaige Prädikate des Scans.</translation>
    </message>
    <message>
      <source>Read fewer columns, and simplify any predicates of the scan. If the files are text or Avro, store the table as Parquet, which is far cheaper to decode.</source>
      <translation>Lesen Sie weniger Spalten, und vereinfachen Sie etwaige Prädikate des Scans. Sind die Dateien Text oder Avro, speichern Sie die Tabelle als Parquet, das weit billiger zu dekodieren ist.</translation>
    </message>
    <message>
      <source>Read the feed within retention, or keep files for longer.</source>
      <translation>Lesen Sie den Feed innerhalb der Aufbewahrung, oder bewahren Sie Dateien länger auf.</translation>
    </message>
    <message>
      <source>Read the host's logs, check its disks, and keep tasks off it until it is repaired.</source>
      <translation>Lesen Sie die Logs des Hosts, prüfen Sie seine Platten und halten Sie Tasks bis zur Reparatur von ihm fern.</translation>
    </message>
    <message>
      <source>Read the list that the dry run gives, and then call it without dry_run.</source>
      <translation>Lesen Sie die Liste des Probelaufs, und rufen Sie die Prozedur dann ohne dry_run auf.</translation>
    </message>
    <message>
      <source>Read the warnings: rows may have been skipped or turned into NULL.</source>
      <translation>Lesen Sie die Warnungen: Zeilen wurden womöglich übersprungen oder zu NULL.</translation>
    </message>
    <message>
      <source>Readers of the feed must keep within retention. If they need longer, raise both periods or copy the feed into a table of its own. Run VACUUM without a shorter RETAIN.</source>
      <translation>Leser des Feeds müssen innerhalb der Aufbewahrung bleiben. Brauchen sie länger, verlängern Sie beide Fristen oder kopieren Sie den Feed in eine eigene Tabelle. Führen Sie VACUUM ohne kürzeres RETAIN aus.</translation>
    </message>
    <message>
      <source>Readers still scan hidden rows. Rewrite the files; a later VACUUM frees the space.</source>
      <translation>Leser scannen verborgene Zeilen weiterhin. Schreiben Sie die Dateien neu; ein späteres VACUUM gibt den Platz frei.</translation>
    </message>
    <message>
      <source>Reading the data files…</source>
      <translation>Datendateien werden gelesen…</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Grund</translation>
    </message>
    <message>
      <source>Rebalance HDFS or split large files, and let Impala choose among replicas at random.</source>
      <translation>Balancieren Sie HDFS neu oder teilen Sie große Dateien, und lassen Sie Impala Replikate zufällig wählen.</translation>
    </message>
    <message>
      <source>Rebalance HDFS, or split the largest files.</source>
      <translation>Balancieren Sie HDFS neu, oder teilen Sie die größten Dateien.</translation>
    </message>
    <message>
      <source>Recurring job or query</source>
      <translation>Wiederkehrender Job oder Abfrage</translation>
    </message>
    <message>
      <source>Rejected from pool</source>
      <translation>Vom Pool abgewiesen</translation>
    </message>
    <message>
      <source>Remote reads</source>
      <translation>Entferntes Lesen</translation>
    </message>
    <message>
      <source>Remove its cache() or persist() call, unless a library makes it.</source>
      <translation>Entfernen Sie den Aufruf von cache() oder persist(), sofern er nicht aus einer Bibliothek stammt.</translation>
    </message>
    <message>
      <source>Removed files kept for less, to fail</source>
      <translation>Entfernte Dateien kürzer aufbewahrt, für ein Problem</translation>
    </message>
    <message>
      <source>Removed files kept for less, to warn</source>
      <translation>Entfernte Dateien kürzer aufbewahrt, für eine Warnung</translation>
    </message>
    <message>
      <source>Removed files long past retention as of %1: %2, holding %3 beside the table's %4.</source>
      <translation>Entfernte Dateien, deren Aufbewahrung am %1 längst abgelaufen war: %2, mit %3 neben den %4 der Tabelle.</translation>
    </message>
    <message>
      <source>Repeated from an earlier one: %1.</source>
      <translation>Wiederholung einer früheren: %1.</translation>
    </message>
    <message>
      <source>Repeated work</source>
      <translation>Wiederholte Arbeit</translation>
    </message>
    <message>
      <source>Replace a chain of ORs with IN, or load the values into a table and join it.</source>
      <translation>Ersetzen Sie eine OR-Kette durch IN, oder laden Sie die Werte in eine Tabelle und verknüpfen Sie diese.</translation>
    </message>
    <message>
      <source>Replace the loop on the driver with one query. Group by the value that the loop goes through, or join with a DataFrame of those values. To write a folder for each, use partitionBy().</source>
      <translation>Ersetzen Sie die Schleife im Driver durch eine einzige Abfrage. Gruppieren Sie nach dem Wert, den die Schleife durchläuft, oder verwenden Sie einen Join mit einem DataFrame dieser Werte. Um je Wert einen Ordner zu schreiben, verwenden Sie partitionBy().</translation>
    </message>
    <message>
      <source>Replace the loop with one grouped query.</source>
      <translation>Ersetzen Sie die Schleife durch eine einzige gruppierte Abfrage.</translation>
    </message>
    <message>
      <source>Replayed on its own cores, the job takes %1, and it really took %2. That is more than %3 off.</source>
      <translation>Mit seinen eigenen Kernen nachgespielt dauert der Job %1, tatsächlich dauerte er %2. Das weicht um mehr als %3 ab.</translation>
    </message>
    <message>
      <source>Resources</source>
      <translation>Ressourcen</translation>
    </message>
    <message>
      <source>Result sent to the driver</source>
      <translation>An den Driver gesendetes Ergebnis</translation>
    </message>
    <message>
      <source>Retries hid the error this time. Fix what it names before it outlasts them and fails the job.</source>
      <translation>Wiederholungen haben den Fehler diesmal verdeckt. Beheben Sie, was er nennt, bevor sie nicht mehr ausreichen und der Job fehlschlägt.</translation>
    </message>
    <message>
      <source>Return fewer columns or rows, and simplify the expressions in the select list.</source>
      <translation>Liefern Sie weniger Spalten oder Zeilen und vereinfachen Sie die Ausdrücke der SELECT-Liste.</translation>
    </message>
    <message>
      <source>Return fewer rows with LIMIT, or fetch them in larger batches or with another client.</source>
      <translation>Liefern Sie mit LIMIT weniger Zeilen, oder holen Sie sie in größeren Blöcken oder mit einem anderen Client ab.</translation>
    </message>
    <message>
      <source>Return fewer rows, or use a driver that has Cloud Fetch turned on.</source>
      <translation>Geben Sie weniger Zeilen zurück, oder verwenden Sie einen Treiber mit eingeschaltetem Cloud Fetch.</translation>
    </message>
    <message>
      <source>Rewrite the data files that the deletes apply to.</source>
      <translation>Schreiben Sie die Datendateien neu, für die die Löschungen gelten.</translation>
    </message>
    <message>
      <source>Rewrite the data files, which gives them column bounds.</source>
      <translation>Schreiben Sie die Datendateien neu; dadurch erhalten sie Spaltengrenzen.</translation>
    </message>
    <message>
      <source>Rewrite the files or recompute their statistics, and let the writer collect them.</source>
      <translation>Schreiben Sie die Dateien neu oder berechnen Sie ihre Statistiken neu, und lassen Sie den Writer sie erfassen.</translation>
    </message>
    <message>
      <source>Rewritten rows for each one changed</source>
      <translation>Neu geschriebene je geänderte Zeile</translation>
    </message>
    <message>
      <source>Right side against the left</source>
      <translation>Rechte gegenüber linker Seite</translation>
    </message>
    <message>
      <source>Row %1 has more cells than the header and is left out. Put quotes around text that holds the separator.</source>
      <translation>Zeile %1 hat mehr Zellen als die Kopfzeile und wird ausgelassen. Setzen Sie Text, der das Trennzeichen enthält, in Anführungszeichen.</translation>
    </message>
    <message>
      <source>Row %1 has no SQL and is left out.</source>
      <translation>Zeile %1 enthält kein SQL und wird ausgelassen.</translation>
    </message>
    <message>
      <source>Row %1 has the day and the month in another order than the rows above, so their dates may be wrong. Save dates as year-month-day.</source>
      <translation>In Zeile %1 stehen Tag und Monat in anderer Reihenfolge als in den Zeilen darüber; deren Datumsangaben können falsch sein. Speichern Sie Datumsangaben als Jahr-Monat-Tag.</translation>
    </message>
    <message>
      <source>Row %1 is larger than the limit of %2. A quote may be left open.</source>
      <translation>Zeile %1 überschreitet die Grenze von %2. Womöglich ist ein Anführungszeichen offen.</translation>
    </message>
    <message>
      <source>Row %1 is not a valid change.</source>
      <translation>Zeile %1 ist keine gültige Änderung.</translation>
    </message>
    <message>
      <source>Row %1 names no table and is left out.</source>
      <translation>Zeile %1 nennt keine Tabelle und wird ausgelassen.</translation>
    </message>
    <message>
      <source>Row %1 opens a quote that is never closed, so the rest is left out.</source>
      <translation>Zeile %1 öffnet ein Anführungszeichen, das nie geschlossen wird; der Rest wird ausgelassen.</translation>
    </message>
    <message>
      <source>Row %1: the date “%2” may have the day or the month first, so it is left empty. Save dates as year-month-day.</source>
      <translation>Zeile %1: Im Datum „%2“ kann der Tag oder der Monat zuerst stehen, daher bleibt es leer. Speichern Sie Datumsangaben als Jahr-Monat-Tag.</translation>
    </message>
    <message>
      <source>Row %1: “%2” is not a count, size or duration, so it is left empty.</source>
      <translation>Zeile %1: „%2“ ist keine Anzahl, Größe oder Dauer und bleibt daher leer.</translation>
    </message>
    <message>
      <source>Row %1: “%2” is not a time that can be read, so it is left empty. Write times like 2026-04-03 14:30:00+02:00.</source>
      <translation>Zeile %1: „%2“ ist keine lesbare Zeitangabe und bleibt daher leer. Schreiben Sie Zeiten wie 2026-04-03 14:30:00+02:00.</translation>
    </message>
    <message>
      <source>Row %1: “%2” may have decimals or grouped digits, so it is left empty. Save numbers without grouping.</source>
      <translation>Zeile %1: „%2“ kann Nachkommastellen oder Zifferngruppen haben und bleibt daher leer. Speichern Sie Zahlen ohne Gruppierung.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Rows against the estimate</source>
      <translation>Zeilen gegenüber Schätzung</translation>
    </message>
    <message>
      <source>Rows against the larger input</source>
      <translation>Zeilen gegenüber größerer Eingabe</translation>
    </message>
    <message>
      <source>Rows as a multiple of the others' median</source>
      <translation>Zeilen als Vielfaches des Medians der übrigen</translation>
    </message>
    <message>
      <source>Rows filtered</source>
      <translation>Gefilterte Zeilen</translation>
    </message>
    <message>
      <source>Rows of a large table</source>
      <translation>Zeilen einer großen Tabelle</translation>
    </message>
    <message>
      <source>Rows of state</source>
      <translation>Zeilen im Zustand</translation>
    </message>
    <message>
      <source>Rows of the smaller side</source>
      <translation>Zeilen der kleineren Seite</translation>
    </message>
    <message>
      <source>Rows on the right side</source>
      <translation>Zeilen der rechten Seite</translation>
    </message>
    <message>
      <source>Rows overestimated</source>
      <translation>Zeilen überschätzt</translation>
    </message>
    <message>
      <source>Rows read</source>
      <translation>Gelesene Zeilen</translation>
    </message>
    <message>
      <source>Rows that a heavy edit rewrites</source>
      <translation>Zeilen, die eine teure Änderung neu schreibt</translation>
    </message>
    <message>
      <source>Rows that are too few for a rate</source>
      <translation>Zu wenige Zeilen für eine Rate</translation>
    </message>
    <message>
      <source>Rows that come later than that are then dropped, and the change may need a new checkpoint.</source>
      <translation>Später eintreffende Zeilen werden dann verworfen, und die Änderung kann einen neuen Checkpoint erfordern.</translation>
    </message>
    <message>
      <source>Rows underestimated</source>
      <translation>Zeilen unterschätzt</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Lauf</translation>
    </message>
    <message>
      <source>Run Impala on the hosts that hold the data, or turn on the data cache.</source>
      <translation>Betreiben Sie Impala auf den Hosts mit den Daten, oder schalten Sie den Datencache ein.</translation>
    </message>
    <message>
      <source>Run Impala on the hosts that hold the data.</source>
      <translation>Betreiben Sie Impala auf den Hosts mit den Daten.</translation>
    </message>
    <message>
      <source>Run OPTIMIZE on the tables that the query reads, which changes no rows.</source>
      <translation>Führen Sie OPTIMIZE für die Tabellen aus, die die Abfrage liest; das ändert keine Zeilen.</translation>
    </message>
    <message>
      <source>Run OPTIMIZE, and turn on optimized writes and auto compaction.</source>
      <translation>Führen Sie OPTIMIZE aus und schalten Sie Optimized Writes und Auto Compaction ein.</translation>
    </message>
    <message>
      <source>Run VACUUM weekly.</source>
      <translation>Führen Sie VACUUM wöchentlich aus.</translation>
    </message>
    <message>
      <source>Run VACUUM without its RETAIN clause, and leave spark.databricks.delta.retentionDurationCheck.enabled on. A short RETAIN deletes files that running jobs and time travel still need.</source>
      <translation>Führen Sie VACUUM ohne RETAIN aus, und lassen Sie spark.databricks.delta.retentionDurationCheck.enabled eingeschaltet. Ein kurzes RETAIN löscht Dateien, die laufende Jobs und Zeitreisen noch brauchen.</translation>
    </message>
    <message>
      <source>Run VACUUM, and schedule it weekly. It deletes files for good, and with them time travel to older versions, so list them first. If it already runs, set spark.databricks.delta.vacuum.logging.enabled so that the log records it.</source>
      <translation>Führen Sie VACUUM aus, und planen Sie es wöchentlich ein. Es löscht Dateien endgültig und damit auch Time Travel zu älteren Versionen; listen Sie die Dateien daher zuerst auf. Läuft es bereits, setzen Sie spark.databricks.delta.vacuum.logging.enabled, damit das Log es verzeichnet.</translation>
    </message>
    <message>
      <source>Run it in Hive 4 or later.</source>
      <translation>Führen Sie das in Hive 4 oder neuer aus.</translation>
    </message>
    <message>
      <source>Run it in Impala; an older release may lack the statement.</source>
      <translation>Führen Sie das in Impala aus; einer älteren Version kann die Anweisung fehlen.</translation>
    </message>
    <message>
      <source>Run it in Spark, with Iceberg's SQL extensions.</source>
      <translation>Führen Sie das in Spark mit den SQL-Erweiterungen von Iceberg aus.</translation>
    </message>
    <message>
      <source>Run one statement at a time.</source>
      <translation>Führen Sie jeweils nur eine Anweisung aus.</translation>
    </message>
    <message>
      <source>Run the query on a release build before you change it.</source>
      <translation>Führen Sie die Abfrage auf einem Release-Build aus, bevor Sie sie ändern.</translation>
    </message>
    <message>
      <source>Run time</source>
      <translation>Laufzeit</translation>
    </message>
    <message>
      <source>Run time lost</source>
      <translation>Verlorene Laufzeit</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>Läuft</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <source>Runs with the finding went from %1 of %2 to 0 of %3.</source>
      <translation>Läufe mit dem Befund: vorher %1 von %2, seither 0 von %3.</translation>
    </message>
    <message>
      <source>Runtime filter %1 rejected %2 of %3 rows in %4, which waited %5.</source>
      <translation>Laufzeitfilter %1 verwarf %2 von %3 Zeilen in %4, bei %5 Wartezeit.</translation>
    </message>
    <message>
      <source>Runtime filter wait</source>
      <translation>Warten auf Laufzeitfilter</translation>
    </message>
    <message>
      <source>Runtime filters dropped the rest, which no estimate allows for.</source>
      <translation>Den Rest verwarfen Laufzeitfilter, was keine Schätzung berücksichtigt.</translation>
    </message>
    <message>
      <source>SQL issues</source>
      <translation>SQL-Probleme</translation>
    </message>
    <message>
      <source>SQLite says: %1.</source>
      <translation>SQLite meldet: %1.</translation>
    </message>
    <message>
      <source>Says what ran out first: the tasks' heap, the memory beside it, the driver's heap or its limit on results. It warns whenever that happened, and fails if it ended the job or cost much of it.</source>
      <translation>Nennt, was zuerst erschöpft war: der Heap der Tasks, der Speicher außerhalb davon, der Heap des Drivers oder seine Grenze für Ergebnisse. Warnt immer, wenn das geschah, und schlägt fehl, wenn es den Job beendete oder einen großen Teil seiner Zeit kostete.</translation>
    </message>
    <message>
      <source>Scans in one application</source>
      <translation>Scans in einer Anwendung</translation>
    </message>
    <message>
      <source>Schema inference</source>
      <translation>Schemaableitung</translation>
    </message>
    <message>
      <source>See what held the pool meanwhile. If those queries were slow, fix them first.</source>
      <translation>Sehen Sie nach, was den Pool währenddessen belegte. Waren diese Abfragen langsam, beheben Sie zuerst sie.</translation>
    </message>
    <message>
      <source>Seen again: %1</source>
      <translation>Erneut aufgetreten: %1</translation>
    </message>
    <message>
      <source>Select only the columns that are needed. Each one costs reads, memory and decoding.</source>
      <translation>Wählen Sie nur die nötigen Spalten aus. Jede kostet Lesezugriffe, Speicher und Dekodierung.</translation>
    </message>
    <message>
      <source>Send less through the shuffle: compress it, and filter or aggregate before it.</source>
      <translation>Schicken Sie weniger durch den Shuffle: Komprimieren Sie ihn, und filtern oder aggregieren Sie davor.</translation>
    </message>
    <message>
      <source>Send less through the shuffle: drop columns, and filter or aggregate before it. If the rate is low for this cluster, look at its network and its local disks.</source>
      <translation>Schicken Sie weniger durch den Shuffle: Entfernen Sie Spalten, und filtern oder aggregieren Sie davor. Ist die Rate für diesen Cluster niedrig, prüfen Sie sein Netzwerk und seine lokalen Platten.</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>Serie</translation>
    </message>
    <message>
      <source>Session closed</source>
      <translation>Sitzung geschlossen</translation>
    </message>
    <message>
      <source>Set %1.</source>
      <translation>Setzen Sie %1.</translation>
    </message>
    <message>
      <source>Set delta.logRetentionDuration and delta.deletedFileRetentionDuration together.</source>
      <translation>Setzen Sie delta.logRetentionDuration und delta.deletedFileRetentionDuration gemeinsam.</translation>
    </message>
    <message>
      <source>Set spark.databricks.io.cache.enabled.</source>
      <translation>Setzen Sie spark.databricks.io.cache.enabled.</translation>
    </message>
    <message>
      <source>Set the cluster's workers, or the maximum of its autoscaling, to %1.</source>
      <translation>Setzen Sie die Zahl der Worker des Clusters oder das Maximum seines Autoscalings auf %1.</translation>
    </message>
    <message>
      <source>Set the executors of the session or job definition to %1.</source>
      <translation>Setzen Sie die Zahl der Executors der Sitzung oder Jobdefinition auf %1.</translation>
    </message>
    <message>
      <source>Set the job's number of workers to %1, of which one is the driver.</source>
      <translation>Setzen Sie die Zahl der Worker des Jobs auf %1; einer davon ist der Driver.</translation>
    </message>
    <message>
      <source>Set the most executors that dynamic allocation may take to %1.</source>
      <translation>Setzen Sie die Höchstzahl der Executors für die dynamische Zuteilung auf %1.</translation>
    </message>
    <message>
      <source>Set the number of executors to %1.</source>
      <translation>Setzen Sie die Zahl der Executors auf %1.</translation>
    </message>
    <message>
      <source>Set write.metadata.delete-after-commit.enabled, and remove old orphan files.</source>
      <translation>Setzen Sie write.metadata.delete-after-commit.enabled, und entfernen Sie alte verwaiste Dateien.</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Several source rows match one target row. Make the MERGE's source unique on the ON keys, keeping the latest row of each.</source>
      <translation>Mehrere Quellzeilen passen zu einer Zielzeile. Machen Sie die Quelle des MERGE in den ON-Schlüsseln eindeutig, und behalten Sie jeweils die neueste Zeile.</translation>
    </message>
    <message>
      <source>Share of all executors</source>
      <translation>Anteil aller Executors</translation>
    </message>
    <message>
      <source>Share of deleted rows, to fail</source>
      <translation>Anteil gelöschter Zeilen, für ein Problem</translation>
    </message>
    <message>
      <source>Share of deleted rows, to warn</source>
      <translation>Anteil gelöschter Zeilen, für eine Warnung</translation>
    </message>
    <message>
      <source>Share of files in which a string is long</source>
      <translation>Anteil der Dateien mit langer Zeichenkette</translation>
    </message>
    <message>
      <source>Share of files without statistics, to fail</source>
      <translation>Anteil der Dateien ohne Statistiken, für ein Problem</translation>
    </message>
    <message>
      <source>Share of hidden rows, to fail</source>
      <translation>Anteil verborgener Zeilen, für ein Problem</translation>
    </message>
    <message>
      <source>Share of hidden rows, to warn</source>
      <translation>Anteil verborgener Zeilen, für eine Warnung</translation>
    </message>
    <message>
      <source>Share of rows dropped</source>
      <translation>Anteil verworfener Zeilen</translation>
    </message>
    <message>
      <source>Share of rows passed through</source>
      <translation>Anteil durchgereichter Zeilen</translation>
    </message>
    <message>
      <source>Share of run time</source>
      <translation>Anteil der Laufzeit</translation>
    </message>
    <message>
      <source>Share of run time in garbage collection</source>
      <translation>Anteil der Garbage Collection an der Laufzeit</translation>
    </message>
    <message>
      <source>Share of task time in fetching</source>
      <translation>Anteil des Abholens an der Task-Zeit</translation>
    </message>
    <message>
      <source>Share of task time that is overhead</source>
      <translation>Anteil des Overheads an der Task-Zeit</translation>
    </message>
    <message>
      <source>Share of the cores that were busy</source>
      <translation>Anteil ausgelasteter Kerne</translation>
    </message>
    <message>
      <source>Share of the host's attempts</source>
      <translation>Anteil der Versuche des Hosts</translation>
    </message>
    <message>
      <source>Share of the median</source>
      <translation>Anteil des Medians</translation>
    </message>
    <message>
      <source>Share of the query at fault that fails</source>
      <translation>Verursachter Anteil der Abfragezeit, für ein Problem</translation>
    </message>
    <message>
      <source>Share of the query's time</source>
      <translation>Anteil der Abfragezeit</translation>
    </message>
    <message>
      <source>Share of the run at fault that fails</source>
      <translation>Verursachter Anteil der Laufzeit, für ein Problem</translation>
    </message>
    <message>
      <source>Share of the run at fault that warns</source>
      <translation>Verursachter Anteil der Laufzeit, für eine Warnung</translation>
    </message>
    <message>
      <source>Share of wait and run time</source>
      <translation>Anteil der Warte- und Laufzeit</translation>
    </message>
    <message>
      <source>Share read from other hosts</source>
      <translation>Von anderen Hosts gelesener Anteil</translation>
    </message>
    <message>
      <source>Sharing %1</source>
      <translation>Gemeinsam: %1</translation>
    </message>
    <message>
      <source>Shorten the phase of the batch that grew.</source>
      <translation>Verkürzen Sie die Phase des Batches, die länger geworden ist.</translation>
    </message>
    <message>
      <source>Shorten the wait for this query alone, as other scans may gain from theirs. A filter that comes later is still applied.</source>
      <translation>Verkürzen Sie die Wartezeit nur für diese Abfrage, da sie anderen Scans nützen kann. Ein später eintreffender Filter wird trotzdem angewendet.</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <translation>Shuffle</translation>
    </message>
    <message>
      <source>Shuffle fetch</source>
      <translation>Shuffle-Abruf</translation>
    </message>
    <message>
      <source>Shuffle files were lost with an executor or a node. This only follows from that loss, so fix why it went: most often memory, or a reclaimed spot instance.</source>
      <translation>Mit einem Executor oder Knoten gingen Shuffle-Dateien verloren. Dies ist nur eine Folge jenes Verlusts; beheben Sie daher dessen Ursache: meist Speichermangel oder eine entzogene Spot-Instanz.</translation>
    </message>
    <message>
      <source>Shuffle input skew</source>
      <translation>Schieflage im Shuffle</translation>
    </message>
    <message>
      <source>Shuffle output was lost. Find out why the executor or node that held it went.</source>
      <translation>Shuffle-Ausgabe ging verloren. Klären Sie, warum der Executor oder Knoten ausfiel, der sie hielt.</translation>
    </message>
    <message>
      <source>Shuffle read</source>
      <translation>Shuffle gelesen</translation>
    </message>
    <message>
      <source>Shuffle write</source>
      <translation>Shuffle-Ausgabe</translation>
    </message>
    <message>
      <source>Simplify long expressions. A query that handles few rows is faster without code generation.</source>
      <translation>Vereinfachen Sie lange Ausdrücke. Eine Abfrage mit wenigen Zeilen ist ohne Codegenerierung schneller.</translation>
    </message>
    <message>
      <source>Simplify long expressions. The query handles too many rows to do without generated code.</source>
      <translation>Vereinfachen Sie lange Ausdrücke. Die Abfrage verarbeitet zu viele Zeilen, um ohne generierten Code auszukommen.</translation>
    </message>
    <message>
      <source>Simplify the GROUP BY and its aggregates. If other queries compete for the CPU, give them a pool of their own.</source>
      <translation>Vereinfachen Sie das GROUP BY und seine Aggregate. Konkurrieren andere Abfragen um die CPU, geben Sie ihnen einen eigenen Pool.</translation>
    </message>
    <message>
      <source>Simplify the GROUP BY, raise MEM_LIMIT, or add memory.</source>
      <translation>Vereinfachen Sie das GROUP BY, erhöhen Sie MEM_LIMIT oder ergänzen Sie Speicher.</translation>
    </message>
    <message>
      <source>Simplify the ORDER BY and filter more rows first.</source>
      <translation>Vereinfachen Sie das ORDER BY, und filtern Sie vorher mehr Zeilen heraus.</translation>
    </message>
    <message>
      <source>Simplify the join's predicates, join on numbers instead of strings, and make its right side smaller.</source>
      <translation>Vereinfachen Sie die Prädikate des Joins, verknüpfen Sie über Zahlen statt Zeichenketten und verkleinern Sie die rechte Seite.</translation>
    </message>
    <message>
      <source>Simplify the query, and cache any static table that it joins with.</source>
      <translation>Vereinfachen Sie die Abfrage, und legen Sie statische Tabellen, mit denen sie verknüpft wird, im Cache ab.</translation>
    </message>
    <message>
      <source>Simplify the query: fewer nested views, joins and partitions.</source>
      <translation>Vereinfachen Sie die Abfrage: weniger verschachtelte Views, Joins und Partitionen.</translation>
    </message>
    <message>
      <source>Since</source>
      <translation>Seit</translation>
    </message>
    <message>
      <source>Since %1, %2 recurring jobs or queries have become slower and stayed so.</source>
      <translation>Seit %1 sind %2 wiederkehrende Jobs oder Abfragen langsamer geworden und geblieben.</translation>
    </message>
    <message>
      <source>Since the fix: %1</source>
      <translation>Seit der Behebung: %1</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Size of a compacted file</source>
      <translation>Größe einer kompaktierten Datei</translation>
    </message>
    <message>
      <source>Size of a huge side</source>
      <translation>Größe einer riesigen Seite</translation>
    </message>
    <message>
      <source>Size of a large table</source>
      <translation>Größe einer großen Tabelle</translation>
    </message>
    <message>
      <source>Size of a merged manifest</source>
      <translation>Größe eines zusammengeführten Manifests</translation>
    </message>
    <message>
      <source>Size of a small side</source>
      <translation>Größe einer kleinen Seite</translation>
    </message>
    <message>
      <source>Size of a small side beside a huge one</source>
      <translation>Größe einer kleinen Seite neben einer riesigen</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Übersprungen</translation>
    </message>
    <message>
      <source>Slow HDFS scan</source>
      <translation>Langsamer HDFS-Scan</translation>
    </message>
    <message>
      <source>Slow Kudu scan</source>
      <translation>Langsamer Kudu-Scan</translation>
    </message>
    <message>
      <source>Slow Kudu write</source>
      <translation>Langsames Schreiben in Kudu</translation>
    </message>
    <message>
      <source>Slow aggregate</source>
      <translation>Langsame Aggregation</translation>
    </message>
    <message>
      <source>Slow catalog operation</source>
      <translation>Langsame Katalogoperation</translation>
    </message>
    <message>
      <source>Slow client</source>
      <translation>Langsamer Client</translation>
    </message>
    <message>
      <source>Slow code generation</source>
      <translation>Langsame Codegenerierung</translation>
    </message>
    <message>
      <source>Slow hash join</source>
      <translation>Langsamer Hash-Join</translation>
    </message>
    <message>
      <source>Slow host</source>
      <translation>Langsamer Host</translation>
    </message>
    <message>
      <source>Slow network</source>
      <translation>Langsames Netzwerk</translation>
    </message>
    <message>
      <source>Slow query planning</source>
      <translation>Langsame Abfrageplanung</translation>
    </message>
    <message>
      <source>Slow row materialization</source>
      <translation>Langsame Zeilenaufbereitung</translation>
    </message>
    <message>
      <source>Slow scans are a known limit of S3 and other object stores. Use larger files.</source>
      <translation>Langsame Scans sind eine bekannte Schwäche von S3 und anderen Objektspeichern. Verwenden Sie größere Dateien.</translation>
    </message>
    <message>
      <source>Slow sorting speed</source>
      <translation>Langsames Sortieren</translation>
    </message>
    <message>
      <source>Slow start-up</source>
      <translation>Langsamer Start</translation>
    </message>
    <message>
      <source>Slow tasks on %1</source>
      <translation>Langsame Tasks auf %1</translation>
    </message>
    <message>
      <source>Slow write speed</source>
      <translation>Langsames Schreiben</translation>
    </message>
    <message>
      <source>Slow writes are a known limit of S3. Write fewer columns and fewer, larger files.</source>
      <translation>Langsames Schreiben ist eine bekannte Schwäche von S3. Schreiben Sie weniger Spalten und weniger, größere Dateien.</translation>
    </message>
    <message>
      <source>Slower since %1 changed</source>
      <translation>Langsamer seit der Änderung von %1</translation>
    </message>
    <message>
      <source>Slower than it used to be</source>
      <translation>Langsamer als früher</translation>
    </message>
    <message>
      <source>Slower than usual</source>
      <translation>Langsamer als üblich</translation>
    </message>
    <message>
      <source>Slower: %1</source>
      <translation>Langsamer: %1</translation>
    </message>
    <message>
      <source>Small edits</source>
      <translation>Kleine Änderungen</translation>
    </message>
    <message>
      <source>Small files</source>
      <translation>Kleine Dateien</translation>
    </message>
    <message>
      <source>Small files written</source>
      <translation>Kleine Dateien geschrieben</translation>
    </message>
    <message>
      <source>Smaller changes are not listed.</source>
      <translation>Kleinere Änderungen sind nicht aufgeführt.</translation>
    </message>
    <message>
      <source>Snapshot</source>
      <translation>Snapshot</translation>
    </message>
    <message>
      <source>Snapshot %2, from %1.</source>
      <translation>Snapshot %2, laut %1.</translation>
    </message>
    <message>
      <source>Snapshots long past the retention of %1, as of %2: %3 of %4.</source>
      <translation>Snapshots, deren Aufbewahrung (%1) lange abgelaufen ist, Stand %2: %3 von %4.</translation>
    </message>
    <message>
      <source>Snapshots not expired</source>
      <translation>Snapshots nicht verfallen</translation>
    </message>
    <message>
      <source>Some of its files are packed with Deflate64, and 7-Zip could not list them. Ask for a new copy.</source>
      <translation>Einige der enthaltenen Dateien sind mit Deflate64 gepackt, und 7-Zip konnte sie nicht auflisten. Fordern Sie eine neue Kopie an.</translation>
    </message>
    <message>
      <source>Some of its files are packed with Deflate64, which cannot be read from a stream. Save the zip as a file first.</source>
      <translation>Einige der enthaltenen Dateien sind mit Deflate64 gepackt, das sich nicht aus einem Datenstrom lesen lässt. Speichern Sie das ZIP-Archiv zuerst als Datei.</translation>
    </message>
    <message>
      <source>Some of its files are packed with Deflate64, which needs the program 7-Zip. Install that, or unpack the zip first.</source>
      <translation>Einige der enthaltenen Dateien sind mit Deflate64 gepackt, wofür das Programm 7-Zip nötig ist. Installieren Sie es, oder entpacken Sie das ZIP-Archiv zuerst.</translation>
    </message>
    <message>
      <source>Some of the snapshot's manifests are missing or cannot be read. Import the table's whole metadata folder.</source>
      <translation>Einige Manifeste des Snapshots fehlen oder sind nicht lesbar. Importieren Sie den ganzen Metadatenordner der Tabelle.</translation>
    </message>
    <message>
      <source>Some values do not have the type that they are converted to. Clean them, or use try_cast() or try_to_timestamp(), which give NULL for them.</source>
      <translation>Einige Werte passen nicht zu dem Typ, in den sie umgewandelt werden. Bereinigen Sie sie, oder verwenden Sie try_cast() oder try_to_timestamp(), die dafür NULL liefern.</translation>
    </message>
    <message>
      <source>Something outside the job took them away. Ask the cluster's operators about preemption, evictions, reclaimed spot instances or lost nodes at that time.</source>
      <translation>Etwas außerhalb des Jobs hat sie entzogen. Fragen Sie die Betreiber des Clusters nach Verdrängung, Evictions, entzogenen Spot-Instanzen oder verlorenen Knoten zu dieser Zeit.</translation>
    </message>
    <message>
      <source>Sort fewer rows or columns, or add a LIMIT.</source>
      <translation>Sortieren Sie weniger Zeilen oder Spalten, oder ergänzen Sie ein LIMIT.</translation>
    </message>
    <message>
      <source>Sort less, or raise MEM_LIMIT.</source>
      <translation>Sortieren Sie weniger oder erhöhen Sie MEM_LIMIT.</translation>
    </message>
    <message>
      <source>Sort or cluster the table by %1, so that files can be skipped. Partition by a column only if it has few distinct values.</source>
      <translation>Sortieren oder clustern Sie die Tabelle nach %1, damit Dateien übersprungen werden können. Partitionieren Sie nur dann nach einer Spalte, wenn sie wenige verschiedene Werte hat.</translation>
    </message>
    <message>
      <source>Sort or cluster the table by that column, so that files can be skipped. Partition by it only if it has few distinct values.</source>
      <translation>Sortieren oder clustern Sie die Tabelle nach dieser Spalte, damit Dateien übersprungen werden können. Partitionieren Sie nur dann nach ihr, wenn sie wenige verschiedene Werte hat.</translation>
    </message>
    <message>
      <source>Sort spilled</source>
      <translation>Sortierung ausgelagert</translation>
    </message>
    <message>
      <source>Spare GB-hours that fail</source>
      <translation>Überschüssige GB-Stunden, für ein Problem</translation>
    </message>
    <message>
      <source>Spark compacted this log and dropped the jobs that had finished, so totals are too low.</source>
      <translation>Spark hat dieses Log verdichtet und die beendeten Jobs entfernt, daher sind die Summen zu niedrig.</translation>
    </message>
    <message>
      <source>Spark computes a DataFrame or view anew each time that it is used. Cache the last one that these uses share (in SQL, CACHE TABLE), and unpersist it after them.</source>
      <translation>Spark berechnet einen DataFrame oder eine View bei jeder Verwendung neu. Legen Sie das letzte gemeinsame Zwischenergebnis im Cache ab (in SQL mit CACHE TABLE), und geben Sie es danach mit unpersist() frei.</translation>
    </message>
    <message>
      <source>Spark computes a result anew for each action. This one may be too large to cache, so write it once as Parquet and read that.</source>
      <translation>Spark berechnet ein Ergebnis für jede Aktion neu. Dieses ist womöglich zu groß für den Cache; schreiben Sie es daher einmal als Parquet und lesen Sie es von dort.</translation>
    </message>
    <message>
      <source>Spark computes an RDD anew for each action. Persist the last RDD that the actions share, and unpersist it after them.</source>
      <translation>Spark berechnet ein RDD für jede Aktion neu. Halten Sie das letzte RDD, das die Aktionen gemeinsam nutzen, mit persist() vor, und geben Sie es danach mit unpersist() frei.</translation>
    </message>
    <message>
      <source>Spark drops events when it cannot log them fast enough. If the file was not edited, raise spark.scheduler.listenerbus.eventqueue.capacity.</source>
      <translation>Spark verwirft Ereignisse, wenn es sie nicht schnell genug protokollieren kann. Wurde die Datei nicht bearbeitet, erhöhen Sie spark.scheduler.listenerbus.eventqueue.capacity.</translation>
    </message>
    <message>
      <source>Spark jobs from one place</source>
      <translation>Spark-Jobs von einer Stelle</translation>
    </message>
    <message>
      <source>Spark must broadcast one side of a join that has no equality. Join on equal keys, and write NOT EXISTS in place of NOT IN.</source>
      <translation>Bei einem Join ohne Gleichheit muss Spark eine Seite per Broadcast verteilen. Verknüpfen Sie über gleiche Schlüssel, und schreiben Sie NOT EXISTS statt NOT IN.</translation>
    </message>
    <message>
      <source>Spark only. Counts executors removed by a fault, not by scaling down. Warns past one limit and fails past both.</source>
      <translation>Nur Spark. Zählt Executors, die durch einen Fehler und nicht durch Herunterskalieren entfernt wurden. Warnt über einem Grenzwert und schlägt über beiden fehl.</translation>
    </message>
    <message>
      <source>Spark only. Fails when an RDD marked for caching did not fit, or was never read again.</source>
      <translation>Nur Spark. Schlägt fehl, wenn ein zum Cachen markiertes RDD nicht hineinpasste oder nie wieder gelesen wurde.</translation>
    </message>
    <message>
      <source>Spark only. Finds CSV, JSON or XML files that were read once just to infer their schema.</source>
      <translation>Nur Spark. Findet CSV-, JSON- oder XML-Dateien, die einmal nur zum Ableiten ihres Schemas gelesen wurden.</translation>
    </message>
    <message>
      <source>Spark only. Finds a call such as collect() or toPandas() that brought much data to the driver, which then worked alone.</source>
      <translation>Nur Spark. Findet einen Aufruf wie collect() oder toPandas(), der viele Daten zum Driver holte, worauf dieser allein arbeitete.</translation>
    </message>
    <message>
      <source>Spark only. Finds a place in the program that ran many short Spark jobs, as a loop on the driver does. Streams and iterative algorithms are left out.</source>
      <translation>Nur Spark. Findet eine Stelle im Programm, die viele kurze Spark-Jobs ausführte, wie es eine Schleife im Driver tut. Streams und iterative Algorithmen sind ausgenommen.</translation>
    </message>
    <message>
      <source>Spark only. Finds long stretches in which executors were held and no stage ran, and which neither a large result, a stream's trigger nor an interactive session explains.</source>
      <translation>Nur Spark. Findet lange Zeitspannen, in denen Executors gehalten wurden und keine Stage lief und die sich weder durch ein großes Ergebnis noch durch den Trigger eines Streams oder eine interaktive Sitzung erklären.</translation>
    </message>
    <message>
      <source>Spark only. Finds stages that compute the same subplan or RDD from the same data. Stages that only read the same whole input count from one time more.</source>
      <translation>Nur Spark. Findet Stages, die denselben Teilplan oder dasselbe RDD aus denselben Daten berechnen. Stages, die nur dieselbe Eingabe vollständig lesen, zählen erst ab einer weiteren Wiederholung.</translation>
    </message>
    <message>
      <source>Spark only. Warns when a stream's last batches run without a pause and its input outruns them, so that they or the backlog keep growing. Fails when that took much of the run.</source>
      <translation>Nur Spark. Warnt, wenn die letzten Batches eines Streams ohne Pause laufen und mit der Eingabe nicht Schritt halten, sodass sie oder der Rückstand stetig wachsen. Schlägt fehl, wenn das einen großen Teil des Laufs ausmachte.</translation>
    </message>
    <message>
      <source>Spark only. Warns when a stream's state keeps growing and no row is ever removed, with no watermark or for over two days. Fails when the state is large or has slowed the batches much.</source>
      <translation>Nur Spark. Warnt, wenn der Zustand eines Streams stetig wächst und nie eine Zeile entfernt wird, ohne Watermark oder über mehr als zwei Tage. Schlägt fehl, wenn der Zustand groß ist oder die Batches stark verlangsamt hat.</translation>
    </message>
    <message>
      <source>Spark only. Warns when the executors' cores had no task for most of the time that they were held, and fails when that adds up to much core time.</source>
      <translation>Nur Spark. Warnt, wenn die Kerne der Executors die meiste Zeit keinen Task hatten, und schlägt fehl, wenn dabei viel Kernzeit zusammenkommt.</translation>
    </message>
    <message>
      <source>Spark replaced this part with %1.</source>
      <translation>Spark hat diesen Teil durch %1 ersetzt.</translation>
    </message>
    <message>
      <source>Spark's driver was planning the query, listing files, waiting for the metastore or committing output. Its log for that time says which. Fewer files and partitions shorten the last three.</source>
      <translation>Der Spark-Driver plante die Abfrage, listete Dateien auf, wartete auf den Metastore oder schrieb die Ausgabe fest. Was davon zutrifft, zeigt sein Log für diese Zeit. Weniger Dateien und Partitionen verkürzen die letzten drei.</translation>
    </message>
    <message>
      <source>Spark: largest broadcast</source>
      <translation>Spark: größter Broadcast</translation>
    </message>
    <message>
      <source>Spark: most files</source>
      <translation>Spark: Höchstzahl an Dateien</translation>
    </message>
    <message>
      <source>Spark: noise floor</source>
      <translation>Spark: Bagatellgrenze</translation>
    </message>
    <message>
      <source>Spark: rows read</source>
      <translation>Spark: gelesene Zeilen</translation>
    </message>
    <message>
      <source>Spark: share of the data read</source>
      <translation>Spark: Anteil der gelesenen Daten</translation>
    </message>
    <message>
      <source>Spark: share of the query at fault that fails</source>
      <translation>Spark: verursachter Anteil der Abfragezeit, für ein Problem</translation>
    </message>
    <message>
      <source>Spark: smallest mean file size</source>
      <translation>Spark: kleinste mittlere Dateigröße</translation>
    </message>
    <message>
      <source>Spark: spilled in a stage</source>
      <translation>Spark: in einer Stage ausgelagert</translation>
    </message>
    <message>
      <source>Speculation (%1) reruns slow tasks on another host. Use it only if every task of the job is safe to run twice, as writes to a database or a service may be duplicated.</source>
      <translation>Die spekulative Ausführung (%1) wiederholt langsame Tasks auf einem anderen Host. Verwenden Sie sie nur, wenn jeder Task des Jobs gefahrlos zweimal laufen kann, da sonst doppelt in eine Datenbank oder einen Dienst geschrieben werden kann.</translation>
    </message>
    <message>
      <source>Speculation reruns slow tasks on another host. Use it only if every task of the job is safe to run twice, as writes to a database or a service may be duplicated.</source>
      <translation>Die spekulative Ausführung wiederholt langsame Tasks auf einem anderen Host. Verwenden Sie sie nur, wenn jeder Task des Jobs gefahrlos zweimal laufen kann, da sonst doppelt in eine Datenbank oder einen Dienst geschrieben werden kann.</translation>
    </message>
    <message>
      <source>Speculation was on and did not help.</source>
      <translation>Die spekulative Ausführung war eingeschaltet und half nicht.</translation>
    </message>
    <message>
      <source>Speed up the right side of the join that makes the filter.</source>
      <translation>Beschleunigen Sie die rechte Seite des Joins, der den Filter erzeugt.</translation>
    </message>
    <message>
      <source>Spill</source>
      <translation>Auslagerung</translation>
    </message>
    <message>
      <source>Spilled bytes</source>
      <translation>Ausgelagerte Bytes</translation>
    </message>
    <message>
      <source>Spilled partitions</source>
      <translation>Ausgelagerte Partitionen</translation>
    </message>
    <message>
      <source>Spilled records</source>
      <translation>Ausgelagerte Datensätze</translation>
    </message>
    <message>
      <source>Spilled runs</source>
      <translation>Ausgelagerte Sortierläufe</translation>
    </message>
    <message>
      <source>Spills per output record</source>
      <translation>Auslagerungen je Ausgabedatensatz</translation>
    </message>
    <message>
      <source>Spread the rows by a key with more values before this stage, and check for a join that multiplies them.</source>
      <translation>Verteilen Sie die Zeilen vor dieser Stage nach einem Schlüssel mit mehr Werten, und prüfen Sie, ob ein Join sie vervielfacht.</translation>
    </message>
    <message>
      <source>Spread the rows by a key with more values before writing them.</source>
      <translation>Verteilen Sie die Zeilen vor dem Schreiben nach einem Schlüssel mit mehr Werten.</translation>
    </message>
    <message>
      <source>Squares are far outside it.</source>
      <translation>Quadrate liegen weit außerhalb.</translation>
    </message>
    <message>
      <source>Stage %1</source>
      <translation>Stage %1</translation>
    </message>
    <message>
      <source>Stage %1 (%2)</source>
      <translation>Stage %1 (%2)</translation>
    </message>
    <message>
      <source>Stage %1 and %2 more like it</source>
      <translation>Stage %1 und %2 ähnliche</translation>
    </message>
    <message>
      <source>Stage %1 spilled the most.</source>
      <translation>Stage %1 lagerte am meisten aus.</translation>
    </message>
    <message>
      <source>Stage %1 then read %2 again for its rows.</source>
      <translation>Stage %1 las danach %2 erneut, um die Zeilen zu erhalten.</translation>
    </message>
    <message>
      <source>Stage %1 took %2 of task time: %3.</source>
      <translation>Stage %1 brauchte %2 Task-Zeit: %3.</translation>
    </message>
    <message>
      <source>Stage %1: %2</source>
      <translation>Stage %1: %2</translation>
    </message>
    <message>
      <source>Stage or operator</source>
      <translation>Stage oder Operator</translation>
    </message>
    <message>
      <source>Stages</source>
      <translation>Stages</translation>
    </message>
    <message>
      <source>Standard deviations</source>
      <translation>Standardabweichungen</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Start</translation>
    </message>
    <message>
      <source>Start times are local. Unless you name a time zone, they are read in that of the query's TIMEZONE option, or else as UTC.</source>
      <translation>Startzeiten sind Ortszeiten. Ohne Angabe einer Zeitzone gilt die der Option TIMEZONE der Abfrage, sonst UTC.</translation>
    </message>
    <message>
      <source>Start with “%1”, which cost about %2.</source>
      <translation>Beginnen Sie mit „%1“: Das hat etwa %2 gekostet.</translation>
    </message>
    <message>
      <source>Start with “%1”.</source>
      <translation>Beginnen Sie mit „%1“.</translation>
    </message>
    <message>
      <source>Start with “%1”: its fix would win back about %2 and up to %3.</source>
      <translation>Beginnen Sie mit „%1“: Die Behebung würde etwa %2 und bis zu %3 zurückholen.</translation>
    </message>
    <message>
      <source>Start with “%1”: its fix would win back about %2.</source>
      <translation>Beginnen Sie mit „%1“: Die Behebung würde etwa %2 zurückholen.</translation>
    </message>
    <message>
      <source>Starting and ending tasks takes %1 of their time.</source>
      <translation>Das Starten und Beenden der Tasks kostet %1 ihrer Zeit.</translation>
    </message>
    <message>
      <source>Starting the fragments took %1, %2 of the query's time.</source>
      <translation>Der Start der Fragmente dauerte %1, %2 der Abfragezeit.</translation>
    </message>
    <message>
      <source>Starting up</source>
      <translation>Start</translation>
    </message>
    <message>
      <source>State that fails</source>
      <translation>Zustandsgröße, für ein Problem</translation>
    </message>
    <message>
      <source>Statement</source>
      <translation>Anweisung</translation>
    </message>
    <message>
      <source>Statistics on the wrong columns</source>
      <translation>Statistiken auf den falschen Spalten</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>Still there</source>
      <translation>Besteht weiter</translation>
    </message>
    <message>
      <source>Store a join that many statements repeat as a table, or split the statement into steps.</source>
      <translation>Speichern Sie einen Join, den viele Anweisungen wiederholen, als Tabelle, oder teilen Sie die Anweisung in Schritte.</translation>
    </message>
    <message>
      <source>Store its result as a table or a materialized view, refresh it when its sources change, and join that.</source>
      <translation>Speichern Sie das Ergebnis als Tabelle oder materialisierte View, aktualisieren Sie diese, wenn sich ihre Quellen ändern, und verwenden Sie sie im Join.</translation>
    </message>
    <message>
      <source>Store its result as a table or a materialized view, refresh it when its sources change, and read that.</source>
      <translation>Speichern Sie das Ergebnis als Tabelle oder materialisierte View, aktualisieren Sie diese, wenn sich ihre Quellen ändern, und lesen Sie aus ihr.</translation>
    </message>
    <message>
      <source>Stragglers</source>
      <translation>Nachzügler</translation>
    </message>
    <message>
      <source>Stream %1</source>
      <translation>Stream %1</translation>
    </message>
    <message>
      <source>Stream %1: %2</source>
      <translation>Stream %1: %2</translation>
    </message>
    <message>
      <source>Stream falling behind</source>
      <translation>Stream fällt zurück</translation>
    </message>
    <message>
      <source>Strict mode.</source>
      <translation>Strenger Modus.</translation>
    </message>
    <message>
      <source>Succeeded</source>
      <translation>Erfolgreich</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Zusammenfassung</translation>
    </message>
    <message>
      <source>Sums the tasks' time in garbage collection. Warns when that is long or a large share of their run time, and fails when it is both.</source>
      <translation>Summiert die Zeit der Tasks in der Garbage Collection. Warnt, wenn sie lang oder ein großer Teil der Laufzeit ist, und schlägt fehl, wenn beides zutrifft.</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>Table checks</source>
      <translation>Tabellenprüfungen</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabellen</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>Targets</source>
      <translation>Ziele</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Task</translation>
    </message>
    <message>
      <source>Task %1</source>
      <translation>Task %1</translation>
    </message>
    <message>
      <source>Task %1 of stage %2 waited %3 to start, %4 of its wait and run time. For %5 of that, no task of the job ran.</source>
      <translation>Task %1 von Stage %2 wartete %3 auf den Start, %4 seiner Warte- und Laufzeit. Davon lief %5 lang kein Task des Jobs.</translation>
    </message>
    <message>
      <source>Task attempts</source>
      <translation>Task-Versuche</translation>
    </message>
    <message>
      <source>Task attempts that report a negative size or time: %1. Totals leave those out.</source>
      <translation>Task-Versuche, die eine negative Größe oder Zeit melden: %1. Die Summen lassen diese aus.</translation>
    </message>
    <message>
      <source>Task duration skew</source>
      <translation>Schieflage der Dauer</translation>
    </message>
    <message>
      <source>Task ends missing from stages that succeeded: %1. Totals are too low.</source>
      <translation>Fehlende Task-Enden in erfolgreichen Stages: %1. Die Summen sind zu niedrig.</translation>
    </message>
    <message>
      <source>Task retries</source>
      <translation>Task-Wiederholungen</translation>
    </message>
    <message>
      <source>Task time</source>
      <translation>Task-Zeit</translation>
    </message>
    <message>
      <source>Task time lost</source>
      <translation>Verlorene Task-Zeit</translation>
    </message>
    <message>
      <source>Task wait time</source>
      <translation>Task-Wartezeit</translation>
    </message>
    <message>
      <source>Tasks in a stage</source>
      <translation>Tasks in einer Stage</translation>
    </message>
    <message>
      <source>Tasks spent %1 collecting garbage, %2 of their run time.</source>
      <translation>Tasks verbrachten %1 mit Garbage Collection, %2 ihrer Laufzeit.</translation>
    </message>
    <message>
      <source>Tasks spent %1 collecting garbage.</source>
      <translation>Tasks verbrachten %1 mit Garbage Collection.</translation>
    </message>
    <message>
      <source>Tasks spent much time collecting garbage, so no memory should be taken away.</source>
      <translation>Tasks verbrachten viel Zeit mit Garbage Collection, daher sollte der Speicher nicht verringert werden.</translation>
    </message>
    <message>
      <source>Tasks spilled to disk, so no memory should be taken away.</source>
      <translation>Tasks lagerten auf die Platte aus, daher sollte der Speicher nicht verringert werden.</translation>
    </message>
    <message>
      <source>Team</source>
      <translation>Team</translation>
    </message>
    <message>
      <source>That call ran %1 times, for %2 in all.</source>
      <translation>Dieser Aufruf lief %1-mal, insgesamt %2 lang.</translation>
    </message>
    <message>
      <source>That cost too little time to matter.</source>
      <translation>Das kostete zu wenig Zeit, um ins Gewicht zu fallen.</translation>
    </message>
    <message>
      <source>That costs little of the run's time.</source>
      <translation>Das kostet nur einen kleinen Teil der Laufzeit.</translation>
    </message>
    <message>
      <source>That file was opened by itself, so it is used whatever the folder holds.</source>
      <translation>Diese Datei wurde einzeln geöffnet und wird daher unabhängig vom Inhalt des Ordners verwendet.</translation>
    </message>
    <message>
      <source>That held %1 GB-hours for nothing.</source>
      <translation>Dadurch wurden %1 GB-Stunden unnötig belegt.</translation>
    </message>
    <message>
      <source>That instance had no more rows than the others, so check the load and disks of %1.</source>
      <translation>Diese Instanz hatte nicht mehr Zeilen als die anderen; prüfen Sie daher Last und Platten von %1.</translation>
    </message>
    <message>
      <source>That instance, on %1, had %2 the mean rows. Look for a frequent key, such as NULL, or a large file.</source>
      <translation>Diese Instanz auf %1 hatte %2 so viele Zeilen wie das Mittel. Suchen Sie nach einem häufigen Schlüssel wie NULL oder einer großen Datei.</translation>
    </message>
    <message>
      <source>That is %1 for a task.</source>
      <translation>Das sind %1 je Task.</translation>
    </message>
    <message>
      <source>That is a guess, as a commit that failed left another file with its number. The table's catalog has the name of the right one.</source>
      <translation>Das ist eine Vermutung, da ein fehlgeschlagener Commit eine weitere Datei mit derselben Nummer hinterlassen hat. Der Katalog der Tabelle kennt den Namen der richtigen.</translation>
    </message>
    <message>
      <source>That is in stage %1.</source>
      <translation>Das betrifft Stage %1.</translation>
    </message>
    <message>
      <source>That is little data for the time. Look in the tasks' logs for failed fetches, and at the disks, the network and the shuffle service of the hosts that served it.</source>
      <translation>Das sind wenige Daten für diese Zeit. Suchen Sie in den Logs der Tasks nach fehlgeschlagenen Abrufen, und prüfen Sie Platten, Netzwerk und Shuffle-Dienst der liefernden Hosts.</translation>
    </message>
    <message>
      <source>That is long only because the job is large. More heap would win next to nothing.</source>
      <translation>Das ist nur deshalb lang, weil der Job groß ist. Mehr Heap brächte so gut wie nichts.</translation>
    </message>
    <message>
      <source>That is more than %1.</source>
      <translation>Das ist mehr als %1.</translation>
    </message>
    <message>
      <source>That is too little work to matter.</source>
      <translation>Das ist zu wenig Arbeit, um ins Gewicht zu fallen.</translation>
    </message>
    <message>
      <source>That is true of %1 RDDs.</source>
      <translation>Das gilt für %1 RDDs.</translation>
    </message>
    <message>
      <source>That made the job fail.</source>
      <translation>Der Job schlug deshalb fehl.</translation>
    </message>
    <message>
      <source>That side of the join is too large to broadcast. Drop the broadcast hint or, if there is none, lower spark.sql.autoBroadcastJoinThreshold.</source>
      <translation>Diese Seite des Joins ist zu groß für einen Broadcast. Entfernen Sie den Broadcast-Hint, oder senken Sie, falls es keinen gibt, spark.sql.autoBroadcastJoinThreshold.</translation>
    </message>
    <message>
      <source>That side reads %1 of files.</source>
      <translation>Diese Seite liest Dateien im Umfang von %1.</translation>
    </message>
    <message>
      <source>That stage failed with: %1</source>
      <translation>Diese Stage schlug fehl mit: %1</translation>
    </message>
    <message>
      <source>That stage has %1 tasks for %2 cores. Give the source more partitions (for Kafka, the option minPartitions), or call repartition() after it.</source>
      <translation>Diese Stage hat %1 Tasks für %2 Kerne. Geben Sie der Quelle mehr Partitionen (bei Kafka mit der Option minPartitions), oder rufen Sie danach repartition() auf.</translation>
    </message>
    <message>
      <source>That was after the program's last call, %1.</source>
      <translation>Das war nach dem letzten Aufruf des Programms, %1.</translation>
    </message>
    <message>
      <source>That was before the program's first call, %1.</source>
      <translation>Das war vor dem ersten Aufruf des Programms, %1.</translation>
    </message>
    <message>
      <source>That was between %1 and %2.</source>
      <translation>Das war zwischen %1 und %2.</translation>
    </message>
    <message>
      <source>That was within %1.</source>
      <translation>Das war innerhalb von %1.</translation>
    </message>
    <message>
      <source>The %1 data is corrupt after %2.</source>
      <translation>Die %1-Daten sind nach %2 beschädigt.</translation>
    </message>
    <message>
      <source>The %1 data is cut off after %2. The file was still being written, or its copy is incomplete.</source>
      <translation>Die %1-Daten brechen nach %2 ab. Die Datei wurde noch geschrieben, oder ihre Kopie ist unvollständig.</translation>
    </message>
    <message>
      <source>The %1 data needs a window over the limit of %2. If you trust it, unpack it and open the result.</source>
      <translation>Die %1-Daten brauchen ein Fenster über der Grenze von %2. Wenn Sie ihnen vertrauen, entpacken Sie sie und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
      <source>The %1 tasks on %2 took %3 the time usual in their stages, which cost %4 of task time.</source>
      <translation>Die %1 Tasks auf %2 brauchten %3 so lange wie in ihren Stages üblich; das kostete %4 Task-Zeit.</translation>
    </message>
    <message>
      <source>The Databricks disk cache keeps copies of remote Parquet files on the workers' disks. Turn it on, on workers with local SSDs.</source>
      <translation>Der Disk-Cache von Databricks hält Kopien entfernter Parquet-Dateien auf den Platten der Worker. Schalten Sie ihn auf Workern mit lokalen SSDs ein.</translation>
    </message>
    <message>
      <source>The JSON at line %1 is cut off or not valid, and is left out.</source>
      <translation>Das JSON in Zeile %1 ist abgeschnitten oder ungültig und wird ausgelassen.</translation>
    </message>
    <message>
      <source>The JSON holds no query profile.</source>
      <translation>Das JSON enthält kein Abfrageprofil.</translation>
    </message>
    <message>
      <source>The JSON is damaged or cut off.</source>
      <translation>Das JSON ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
      <source>The Parquet reader did not start: %1</source>
      <translation>Der Parquet-Leser startete nicht: %1</translation>
    </message>
    <message>
      <source>The Parquet reader gave no row for %1.</source>
      <translation>Der Parquet-Leser lieferte keine Zeile für %1.</translation>
    </message>
    <message>
      <source>The Tez UI could not fetch this part of the DAG. Download its data again.</source>
      <translation>Die Tez UI konnte diesen Teil des DAG nicht abrufen. Laden Sie seine Daten erneut herunter.</translation>
    </message>
    <message>
      <source>The VACUUM at version %1 kept only %2, so it could delete files that running jobs needed.</source>
      <translation>Das VACUUM in Version %1 behielt nur %2 und konnte so Dateien löschen, die laufende Jobs brauchten.</translation>
    </message>
    <message>
      <source>The XML is cut off or damaged. The settings before that place were read.</source>
      <translation>Das XML ist abgeschnitten oder beschädigt. Die Einstellungen vor dieser Stelle wurden gelesen.</translation>
    </message>
    <message>
      <source>The aggregation's own time.</source>
      <translation>Die Eigenzeit der Aggregation.</translation>
    </message>
    <message>
      <source>The amount of data does not explain it.</source>
      <translation>Die Datenmenge erklärt es nicht.</translation>
    </message>
    <message>
      <source>The application master was started %1 times.</source>
      <translation>Der Application Master wurde %1-mal gestartet.</translation>
    </message>
    <message>
      <source>The archive has over %1 members, which is the limit. If you trust it, unpack it and open the result.</source>
      <translation>Das Archiv hat mehr als die erlaubten %1 Einträge. Wenn Sie ihm vertrauen, entpacken Sie es und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
      <source>The archive holds no files.</source>
      <translation>Das Archiv enthält keine Dateien.</translation>
    </message>
    <message>
      <source>The archive is cut off or corrupt (%1). Ask for a new copy.</source>
      <translation>Das Archiv ist abgeschnitten oder beschädigt (%1). Fordern Sie eine neue Kopie an.</translation>
    </message>
    <message>
      <source>The band is the usual range, going by the runs before.</source>
      <translation>Das Band ist der übliche Bereich, gemessen an den Läufen davor.</translation>
    </message>
    <message>
      <source>The busiest reducer got %1 rows for %2 keys, and a usual one %3 for %4. So no key is heavy, but the keys are dealt out unevenly. Check the job's partitioner, and the hashCode() of its keys.</source>
      <translation>Der am stärksten belastete Reducer erhielt %1 Zeilen für %2 Schlüssel, ein üblicher %3 für %4. Kein Schlüssel ist also übergroß, aber die Schlüssel sind ungleich verteilt. Prüfen Sie den Partitioner des Jobs und den hashCode() seiner Schlüssel.</translation>
    </message>
    <message>
      <source>The busiest reducer got %1 rows for %2 keys, and a usual one %3 for %4. So one key, or a few, hold most of its rows, and more reducers would not help.</source>
      <translation>Der am stärksten belastete Reducer erhielt %1 Zeilen für %2 Schlüssel, ein üblicher %3 für %4. Die meisten seiner Zeilen entfallen also auf einen oder wenige Schlüssel, und mehr Reducer würden nicht helfen.</translation>
    </message>
    <message>
      <source>The busiest reducer got %1 rows, and a usual one %2. Look for a frequent value of the GROUP BY beside a DISTINCT, of a window's PARTITION BY, or of the columns that the output is distributed or partitioned by.</source>
      <translation>Der am stärksten belastete Reducer erhielt %1 Zeilen, ein üblicher %2. Suchen Sie nach einem häufigen Wert im GROUP BY neben einem DISTINCT, im PARTITION BY eines Fensters oder in den Spalten, nach denen die Ausgabe verteilt oder partitioniert wird.</translation>
    </message>
    <message>
      <source>The case could not be used: %1</source>
      <translation>Der Fall konnte nicht verwendet werden: %1</translation>
    </message>
    <message>
      <source>The case file cannot be opened. Check its folder and its permissions.</source>
      <translation>Die Falldatei lässt sich nicht öffnen. Prüfen Sie ihren Ordner und ihre Rechte.</translation>
    </message>
    <message>
      <source>The case file could not be read or written. Check that its disk is there and has space.</source>
      <translation>Die Falldatei konnte nicht gelesen oder geschrieben werden. Prüfen Sie, ob ihr Datenträger vorhanden ist und Platz hat.</translation>
    </message>
    <message>
      <source>The case file is damaged. Import the bundle into a new case.</source>
      <translation>Die Falldatei ist beschädigt. Importieren Sie das Paket in einen neuen Fall.</translation>
    </message>
    <message>
      <source>The case file is read-only. Copy it to a folder that you can write to.</source>
      <translation>Die Falldatei ist schreibgeschützt. Kopieren Sie sie in einen Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
      <source>The case has no earlier run of a series with this finding, so there is nothing to compare.</source>
      <translation>Der Fall enthält keinen früheren Lauf einer Serie mit diesem Befund, daher ist kein Vergleich möglich.</translation>
    </message>
    <message>
      <source>The case has no job or query with the id %1.</source>
      <translation>Der Fall enthält keinen Job und keine Abfrage mit der ID %1.</translation>
    </message>
    <message>
      <source>The case has no later commit of the table. Import its log again.</source>
      <translation>Der Fall enthält keinen späteren Commit der Tabelle. Importieren Sie ihr Log erneut.</translation>
    </message>
    <message>
      <source>The case has no later run of its series. Import newer logs to see whether it worked.</source>
      <translation>Der Fall enthält keinen späteren Lauf der Serie. Importieren Sie neuere Logs, um die Wirkung zu sehen.</translation>
    </message>
    <message>
      <source>The case has no other job that ran in the queue then. Import the logs of that time, of other queues too, as they share the cluster.</source>
      <translation>Der Fall enthält keinen anderen Job, der zu dieser Zeit in der Warteschlange lief. Importieren Sie die Logs dieser Zeit, auch die anderer Warteschlangen, da sie sich den Cluster teilen.</translation>
    </message>
    <message>
      <source>The case has no other query that ran in the pool then. Import the query log of that time, or the profiles of every coordinator.</source>
      <translation>Der Fall enthält keine andere Abfrage, die zu dieser Zeit im Pool lief. Importieren Sie das Abfrage-Log dieser Zeit oder die Profile aller Koordinatoren.</translation>
    </message>
    <message>
      <source>The case's folder cannot be written to. Check its permissions and its free space.</source>
      <translation>In den Ordner des Falls kann nicht geschrieben werden. Prüfen Sie Rechte und freien Platz.</translation>
    </message>
    <message>
      <source>The change data feed needs commit %1, which the log lacks.</source>
      <translation>Der Change Data Feed braucht Commit %1, der im Log fehlt.</translation>
    </message>
    <message>
      <source>The change data feed was off at version %1 (delta.enableChangeDataFeed).</source>
      <translation>Der Change Data Feed war in Version %1 ausgeschaltet (delta.enableChangeDataFeed).</translation>
    </message>
    <message>
      <source>The changes of version %1 cannot be read. %2</source>
      <translation>Die Änderungen von Version %1 sind nicht lesbar. %2</translation>
    </message>
    <message>
      <source>The check %1 has no limits.</source>
      <translation>Die Prüfung %1 hat keine Grenzwerte.</translation>
    </message>
    <message>
      <source>The checkpoint at version %1 was not used. %2</source>
      <translation>Der Checkpoint in Version %1 wurde nicht verwendet. %2</translation>
    </message>
    <message>
      <source>The client kept the query open for %1 after its last row, %2 of the time.</source>
      <translation>Der Client hielt die Abfrage nach der letzten Zeile %1 lang offen, %2 der Zeit.</translation>
    </message>
    <message>
      <source>The client took %1 to fetch the result, %2 of the time.</source>
      <translation>Der Client brauchte %1, um das Ergebnis abzuholen, also %2 der Zeit.</translation>
    </message>
    <message>
      <source>The closing quote is missing.</source>
      <translation>Das schließende Anführungszeichen fehlt.</translation>
    </message>
    <message>
      <source>The cluster gave the job no capacity while its tasks waited: it was full, or still starting its nodes. Reserve capacity for the job, or run it at a quieter hour.</source>
      <translation>Der Cluster gab dem Job keine Kapazität, während seine Tasks warteten: Er war voll oder startete noch seine Knoten. Reservieren Sie Kapazität für den Job, oder starten Sie ihn zu einer ruhigeren Stunde.</translation>
    </message>
    <message>
      <source>The column is not there under that name. Correct the statement, or restore the column if the table's schema changed.</source>
      <translation>Unter diesem Namen gibt es die Spalte nicht. Korrigieren Sie die Anweisung, oder stellen Sie die Spalte wieder her, falls sich das Schema der Tabelle geändert hat.</translation>
    </message>
    <message>
      <source>The columns of %1 are not all known, so the legs list only those that the MERGE names. Add its CREATE TABLE to see whole rows.</source>
      <translation>Nicht alle Spalten von %1 sind bekannt, daher nennen die Zweige nur die aus dem MERGE. Ergänzen Sie das CREATE TABLE, um ganze Zeilen zu sehen.</translation>
    </message>
    <message>
      <source>The commonest kind of error (%1 of them) is like this: %2</source>
      <translation>Die häufigste Fehlerart (%1 davon) sieht so aus: %2</translation>
    </message>
    <message>
      <source>The compute was stopped or still starting. Lengthen its auto stop, or use a serverless warehouse, which starts in seconds.</source>
      <translation>Die Rechenressource war gestoppt oder startete noch. Verlängern Sie ihren Auto-Stopp, oder verwenden Sie ein serverloses Warehouse, das in Sekunden startet.</translation>
    </message>
    <message>
      <source>The condition on the partitions of %1 is in the ON of a join that keeps all of that table's rows. Move it to WHERE or into a subquery, which also takes the other partitions' rows out of the result.</source>
      <translation>Die Bedingung auf die Partitionen von %1 steht im ON eines Joins, der alle Zeilen dieser Tabelle behält. Verschieben Sie sie in WHERE oder in eine Unterabfrage; dadurch entfallen auch die Zeilen der anderen Partitionen aus dem Ergebnis.</translation>
    </message>
    <message>
      <source>The conditions do not connect all the tables, so every row is paired with every row of %1.</source>
      <translation>Die Bedingungen verbinden nicht alle Tabellen, daher wird jede Zeile mit jeder Zeile von %1 kombiniert.</translation>
    </message>
    <message>
      <source>The configuration of %1, whose history is missing. Import its .jhist file.</source>
      <translation>Die Konfiguration von %1, dessen Verlauf fehlt. Importieren Sie seine .jhist-Datei.</translation>
    </message>
    <message>
      <source>The containers are near the least that their sort buffer allows.</source>
      <translation>Die Container liegen nahe am Minimum, das ihr Sortierpuffer erlaubt.</translation>
    </message>
    <message>
      <source>The dashed line marks a lasting change.</source>
      <translation>Die gestrichelte Linie markiert eine dauerhafte Änderung.</translation>
    </message>
    <message>
      <source>The data cache is on and lacked this data. If it is read often, enlarge the cache.</source>
      <translation>Der Datencache ist eingeschaltet, enthielt diese Daten aber nicht. Werden sie oft gelesen, vergrößern Sie den Cache.</translation>
    </message>
    <message>
      <source>The data files were not supplied, or have moved since the import, so there are only counts.</source>
      <translation>Die Datendateien wurden nicht mitgeliefert oder seit dem Import verschoben, daher gibt es nur Anzahlen.</translation>
    </message>
    <message>
      <source>The data is made up.</source>
      <translation>Die Daten sind erfunden.</translation>
    </message>
    <message>
      <source>The demo could not be written to %1: %2</source>
      <translation>Die Demo konnte nicht nach %1 geschrieben werden: %2</translation>
    </message>
    <message>
      <source>The demo is made up, so it needs a case of its own.</source>
      <translation>Die Demo ist erfunden und braucht daher einen eigenen Fall.</translation>
    </message>
    <message>
      <source>The demo is made up, so it needs a case of its own: add --cache FILE.</source>
      <translation>Die Demo ist erfunden und braucht daher einen eigenen Fall: Ergänzen Sie --cache FILE.</translation>
    </message>
    <message>
      <source>The disk gave a read error after %1.</source>
      <translation>Der Datenträger meldete nach %1 einen Lesefehler.</translation>
    </message>
    <message>
      <source>The disk is full. Free some space and import again; the case is unharmed.</source>
      <translation>Der Datenträger ist voll. Schaffen Sie Platz und importieren Sie erneut; der Fall ist unversehrt.</translation>
    </message>
    <message>
      <source>The disks that hold %1 are not known.</source>
      <translation>Die Platten, auf denen %1 liegt, sind nicht bekannt.</translation>
    </message>
    <message>
      <source>The driver exited with code %1.</source>
      <translation>Der Driver endete mit Code %1.</translation>
    </message>
    <message>
      <source>The driver never worked alone for long without a known reason.</source>
      <translation>Der Driver arbeitete nie ohne bekannten Grund lange allein.</translation>
    </message>
    <message>
      <source>The driver then worked alone for %1, with no task running.</source>
      <translation>Danach arbeitete der Driver %1 lang allein, ohne dass ein Task lief.</translation>
    </message>
    <message>
      <source>The driver was collecting those rows to broadcast them.</source>
      <translation>Der Driver sammelte diese Zeilen für einen Broadcast ein.</translation>
    </message>
    <message>
      <source>The driver was most likely committing the write: it moves each file into place, which on an object store is a copy, and registers each partition. Write the table as Delta or Iceberg, which commit without moving files.</source>
      <translation>Der Driver hat sehr wahrscheinlich das Schreiben abgeschlossen: Er verschiebt jede Datei an ihren Platz, was in einem Objektspeicher eine Kopie ist, und registriert jede Partition. Schreiben Sie die Tabelle als Delta oder Iceberg, die ohne Verschieben von Dateien abschließen.</translation>
    </message>
    <message>
      <source>The driver's heap ran out</source>
      <translation>Der Heap des Drivers ging aus</translation>
    </message>
    <message>
      <source>The duration has changed again since then.</source>
      <translation>Die Dauer hat sich seitdem erneut geändert.</translation>
    </message>
    <message>
      <source>The duration less the median. A faster run has none.</source>
      <translation>Die Dauer abzüglich des Medians. Bei einem schnelleren Lauf keine.</translation>
    </message>
    <message>
      <source>The encoded profile is damaged or cut off.</source>
      <translation>Das kodierte Profil ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
      <source>The executors ran out of heap.</source>
      <translation>Den Executors ging der Heap aus.</translation>
    </message>
    <message>
      <source>The executors were killed for their memory use.</source>
      <translation>Die Executors wurden wegen ihres Speicherverbrauchs beendet.</translation>
    </message>
    <message>
      <source>The executors' heap of %1 ran out</source>
      <translation>Der Executor-Heap von %1 ging aus</translation>
    </message>
    <message>
      <source>The feed costs such a table almost nothing, but adds little: a plain stream delivers appended rows too. Turn it off only if nothing reads it: a reader of the feed would fail, and the gap cannot be filled later.</source>
      <translation>Der Feed kostet eine solche Tabelle fast nichts, bringt aber wenig: Auch ein einfacher Stream liefert angehängte Zeilen. Schalten Sie ihn nur aus, wenn ihn nichts liest: Ein Leser des Feeds würde fehlschlagen, und die Lücke lässt sich später nicht füllen.</translation>
    </message>
    <message>
      <source>The feed records rows that were changed or removed, most recently at version %1.</source>
      <translation>Der Feed verzeichnet geänderte oder entfernte Zeilen, zuletzt in Version %1.</translation>
    </message>
    <message>
      <source>The figures are from the snapshot's summary, and the checks of its files cannot be made. Open a copy of the table's whole metadata folder.</source>
      <translation>Die Zahlen stammen aus der Zusammenfassung des Snapshots, und seine Dateien können nicht geprüft werden. Öffnen Sie eine Kopie des ganzen Metadatenordners der Tabelle.</translation>
    </message>
    <message>
      <source>The file could not be read: %1</source>
      <translation>Die Datei konnte nicht gelesen werden: %1</translation>
    </message>
    <message>
      <source>The file ends in the middle of row %1, which is left out.</source>
      <translation>Die Datei endet mitten in Zeile %1; diese wird ausgelassen.</translation>
    </message>
    <message>
      <source>The file holds no plan or exec summary.</source>
      <translation>Die Datei enthält weder einen Plan noch eine Exec Summary.</translation>
    </message>
    <message>
      <source>The file holds no query profile.</source>
      <translation>Die Datei enthält kein Abfrageprofil.</translation>
    </message>
    <message>
      <source>The file is empty.</source>
      <translation>Die Datei ist leer.</translation>
    </message>
    <message>
      <source>The file is larger than %1, the limit for its format.</source>
      <translation>Die Datei ist größer als %1, die Grenze für ihr Format.</translation>
    </message>
    <message>
      <source>The filter is too small for its keys. Raise RUNTIME_FILTER_MAX_SIZE.</source>
      <translation>Der Filter ist zu klein für seine Schlüssel. Erhöhen Sie RUNTIME_FILTER_MAX_SIZE.</translation>
    </message>
    <message>
      <source>The first %1 of %2 files</source>
      <translation>Die ersten %1 von %2 Dateien</translation>
    </message>
    <message>
      <source>The first error was: %1</source>
      <translation>Der erste Fehler lautete: %1</translation>
    </message>
    <message>
      <source>The first of them read %1.</source>
      <translation>Der erste davon las %1.</translation>
    </message>
    <message>
      <source>The first query on a table loads its metadata, and later ones find it cached. If this recurs, look for a script that runs INVALIDATE METADATA, and have it REFRESH the tables that it changed instead.</source>
      <translation>Die erste Abfrage auf eine Tabelle lädt deren Metadaten, spätere finden sie im Cache. Wiederholt sich das, suchen Sie ein Skript, das INVALIDATE METADATA ausführt, und lassen Sie es stattdessen REFRESH auf die geänderten Tabellen ausführen.</translation>
    </message>
    <message>
      <source>The first version, %1, comes after the last, %2.</source>
      <translation>Die erste Version, %1, liegt nach der letzten, %2.</translation>
    </message>
    <message>
      <source>The fix for “%1” changes %2, which decides this too. Apply that first, and measure again.</source>
      <translation>Die Behebung für „%1“ ändert %2, wovon auch dies abhängt. Setzen Sie sie zuerst um, und messen Sie dann erneut.</translation>
    </message>
    <message>
      <source>The folder for %1 cannot be made.</source>
      <translation>Der Ordner für %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
      <source>The folder has no readable metadata file (*.metadata.json) of an Iceberg table.</source>
      <translation>Der Ordner enthält keine lesbare Metadatendatei (*.metadata.json) einer Iceberg-Tabelle.</translation>
    </message>
    <message>
      <source>The folder holds no files.</source>
      <translation>Der Ordner enthält keine Dateien.</translation>
    </message>
    <message>
      <source>The folder's quota is used up. Remove old data, or have the quota raised.</source>
      <translation>Das Kontingent des Ordners ist ausgeschöpft. Entfernen Sie alte Daten, oder lassen Sie das Kontingent erhöhen.</translation>
    </message>
    <message>
      <source>The format of %1 would decide: %2.</source>
      <translation>Das Format von %1 würde entscheiden: %2.</translation>
    </message>
    <message>
      <source>The gain includes %1 of waiting.</source>
      <translation>Der Gewinn enthält %1 Wartezeit.</translation>
    </message>
    <message>
      <source>The groups are nearly as many as the rows. Group by fewer columns, or drop a DISTINCT that is not needed.</source>
      <translation>Es gibt fast so viele Gruppen wie Zeilen. Gruppieren Sie nach weniger Spalten oder streichen Sie ein unnötiges DISTINCT.</translation>
    </message>
    <message>
      <source>The heap is %1 already, so run half as many tasks in each executor. The job then needs twice the executors to keep its pace.</source>
      <translation>Der Heap beträgt bereits %1; führen Sie daher je Executor halb so viele Tasks aus. Der Job braucht dann doppelt so viele Executors, um sein Tempo zu halten.</translation>
    </message>
    <message>
      <source>The heap is near the least that Spark works well with, so leave it as it is.</source>
      <translation>Der Heap liegt nahe am Minimum, mit dem Spark gut arbeitet; lassen Sie ihn daher unverändert.</translation>
    </message>
    <message>
      <source>The heap of an executor</source>
      <translation>Der Heap eines Executors</translation>
    </message>
    <message>
      <source>The history has no event of a job.</source>
      <translation>Der Verlauf enthält kein Ereignis eines Jobs.</translation>
    </message>
    <message>
      <source>The history lacks commit %1.</source>
      <translation>Im Verlauf fehlt Commit %1.</translation>
    </message>
    <message>
      <source>The history lacks commits %1 to %2.</source>
      <translation>Im Verlauf fehlen die Commits %1 bis %2.</translation>
    </message>
    <message>
      <source>The history stops before the job's end. The job was still running, or its application master died.</source>
      <translation>Der Verlauf bricht vor dem Ende des Jobs ab. Der Job lief noch, oder sein Application Master fiel aus.</translation>
    </message>
    <message>
      <source>The hosts themselves were out of memory to admit, so a larger pool would not help. Run fewer of these queries at once.</source>
      <translation>Den Hosts selbst fehlte der Speicher für die Zulassung, daher würde ein größerer Pool nicht helfen. Führen Sie weniger dieser Abfragen zugleich aus.</translation>
    </message>
    <message>
      <source>The input is not there. Check the path, and that the job which writes it had finished.</source>
      <translation>Die Eingabe ist nicht vorhanden. Prüfen Sie den Pfad und ob der Job, der sie schreibt, schon fertig war.</translation>
    </message>
    <message>
      <source>The job also works in memory outside the heap, so its heap does not show whether a smaller type of worker would do.</source>
      <translation>Der Job nutzt auch Speicher außerhalb des Heaps, daher zeigt sein Heap nicht, ob ein kleinerer Worker-Typ genügen würde.</translation>
    </message>
    <message>
      <source>The job caches data, so check that it still fits in the executors that remain.</source>
      <translation>Der Job hält Daten im Cache. Prüfen Sie, ob sie noch in die verbleibenden Executors passen.</translation>
    </message>
    <message>
      <source>The job did not succeed, so its log does not show all of its work.</source>
      <translation>Der Job war nicht erfolgreich, daher zeigt sein Log nicht seine ganze Arbeit.</translation>
    </message>
    <message>
      <source>The job had room for %1 at once.</source>
      <translation>Der Job hatte Platz für %1 gleichzeitig.</translation>
    </message>
    <message>
      <source>The job has %1 such stages.</source>
      <translation>Der Job hat %1 solche Stages.</translation>
    </message>
    <message>
      <source>The job has no name of its own to find its other runs by.</source>
      <translation>Der Job hat keinen eigenen Namen, über den sich seine anderen Läufe finden ließen.</translation>
    </message>
    <message>
      <source>The job held %1 cores on average for %2, and they had no task for %3 of that: %4 core-hours.</source>
      <translation>Der Job hielt %2 lang im Mittel %1 Kerne, die während %3 dieser Zeit keinen Task hatten: %4 Kernstunden.</translation>
    </message>
    <message>
      <source>The job held %1, and its tasks used %2 of that.</source>
      <translation>Der Job belegte %1, und seine Tasks nutzten %2 davon.</translation>
    </message>
    <message>
      <source>The job never kept more than %1 of its %2 cores busy.</source>
      <translation>Der Job lastete nie mehr als %1 seiner %2 Kerne aus.</translation>
    </message>
    <message>
      <source>The job ran a stream, which lasts until it is stopped, on any number of cores.</source>
      <translation>Der Job führte einen Stream aus, der mit jeder Zahl von Kernen läuft, bis er angehalten wird.</translation>
    </message>
    <message>
      <source>The job ran no tasks.</source>
      <translation>Der Job führte keine Tasks aus.</translation>
    </message>
    <message>
      <source>The job then writes as many files, each sorted only within itself, so first check that it does not rely on one reducer seeing every key.</source>
      <translation>Der Job schreibt dann ebenso viele Dateien, jede nur in sich sortiert. Prüfen Sie also zuerst, ob er darauf baut, dass ein Reducer jeden Schlüssel sieht.</translation>
    </message>
    <message>
      <source>The job waited %1 in queue %2.</source>
      <translation>Der Job wartete %1 in der Warteschlange %2.</translation>
    </message>
    <message>
      <source>The job's credentials ran out. Give it a keytab, or credentials that renew themselves.</source>
      <translation>Die Anmeldedaten des Jobs sind abgelaufen. Geben Sie ihm eine Keytab oder Anmeldedaten, die sich selbst erneuern.</translation>
    </message>
    <message>
      <source>The job's own Python code raised this, so no setting or retry will help. Handle the case in that function, or keep the rows that cause it from reaching it.</source>
      <translation>Der eigene Python-Code des Jobs hat diesen Fehler ausgelöst, daher helfen weder Einstellungen noch Wiederholungen. Behandeln Sie den Fall in dieser Funktion, oder halten Sie die auslösenden Zeilen von ihr fern.</translation>
    </message>
    <message>
      <source>The job's resource profiles give its tasks different numbers of cores.</source>
      <translation>Die Ressourcenprofile des Jobs geben seinen Tasks unterschiedlich viele Kerne.</translation>
    </message>
    <message>
      <source>The join drops few rows, so its filter is not worth the wait.</source>
      <translation>Der Join verwirft wenige Zeilen, sein Filter lohnt das Warten also nicht.</translation>
    </message>
    <message>
      <source>The join drops few rows, so its filter is not worth the wait. Lower RUNTIME_FILTER_WAIT_TIME_MS for this query.</source>
      <translation>Der Join verwirft wenige Zeilen, sein Filter lohnt das Warten also nicht. Senken Sie RUNTIME_FILTER_WAIT_TIME_MS für diese Abfrage.</translation>
    </message>
    <message>
      <source>The join has no condition, so it pairs every row with every other. Add the keys that it should match, or make both sides smaller first.</source>
      <translation>Der Join hat keine Bedingung und kombiniert daher jede Zeile mit jeder anderen. Ergänzen Sie die Schlüssel, die übereinstimmen sollen, oder verkleinern Sie vorher beide Seiten.</translation>
    </message>
    <message>
      <source>The join's time, in proportion to the added rows. For Spark also that of the operators that took those rows.</source>
      <translation>Die Zeit des Joins, anteilig für die hinzugekommenen Zeilen. Bei Spark auch die der Operatoren, die diese Zeilen erhielten.</translation>
    </message>
    <message>
      <source>The join's time, in proportion to the pairs that did not match.</source>
      <translation>Die Zeit des Joins, anteilig für die Paare ohne Treffer.</translation>
    </message>
    <message>
      <source>The key has the real names, so it needs a file of its own.</source>
      <translation>Der Schlüssel enthält die echten Namen und braucht daher eine eigene Datei.</translation>
    </message>
    <message>
      <source>The last VACUUM recorded is at version %1.</source>
      <translation>Das letzte verzeichnete VACUUM ist in Version %1.</translation>
    </message>
    <message>
      <source>The limits of %1 are: %2.</source>
      <translation>Die Grenzwerte von %1 sind: %2.</translation>
    </message>
    <message>
      <source>The log cannot show how much of that time can be saved, so the gain in run time assumes half.</source>
      <translation>Das Log kann nicht zeigen, wie viel dieser Zeit sich sparen lässt; der Gewinn an Laufzeit nimmt daher die Hälfte an.</translation>
    </message>
    <message>
      <source>The log does not name the table. EXPLAIN the query, which lists it in a warning, and run COMPUTE STATS on that table.</source>
      <translation>Das Log nennt die Tabelle nicht. Führen Sie EXPLAIN für die Abfrage aus, das sie in einer Warnung nennt, und dann COMPUTE STATS für diese Tabelle.</translation>
    </message>
    <message>
      <source>The log does not record this figure for tasks.</source>
      <translation>Das Log verzeichnet diesen Wert nicht für Tasks.</translation>
    </message>
    <message>
      <source>The log does not record this figure for the run.</source>
      <translation>Das Log verzeichnet diesen Wert nicht für den Lauf.</translation>
    </message>
    <message>
      <source>The log does not record when executors came and went.</source>
      <translation>Das Log verzeichnet nicht, wann Executors kamen und gingen.</translation>
    </message>
    <message>
      <source>The log does not say how many cores the executors had.</source>
      <translation>Das Log nennt nicht, wie viele Kerne die Executors hatten.</translation>
    </message>
    <message>
      <source>The log does not say when the run started.</source>
      <translation>Das Log nennt den Beginn des Laufs nicht.</translation>
    </message>
    <message>
      <source>The log does not show its memory limit. If that is under %1 on a host, raise it.</source>
      <translation>Das Log zeigt ihr Speicherlimit nicht. Liegt es unter %1 je Host, erhöhen Sie es.</translation>
    </message>
    <message>
      <source>The log does not show whether the pool's limit of queries or of memory set that number.</source>
      <translation>Das Log zeigt nicht, ob die Grenze des Pools für Abfragen oder die für Speicher diese Zahl bestimmte.</translation>
    </message>
    <message>
      <source>The log has neither the plans nor the RDDs of its stages.</source>
      <translation>Das Log enthält weder die Pläne noch die RDDs seiner Stages.</translation>
    </message>
    <message>
      <source>The log has no commit and no complete checkpoint.</source>
      <translation>Das Log hat keinen Commit und keinen vollständigen Checkpoint.</translation>
    </message>
    <message>
      <source>The log has no commit as early as %1.</source>
      <translation>Das Log hat keinen Commit, der bis %1 zurückreicht.</translation>
    </message>
    <message>
      <source>The log has no counter of output records to compare the spills with.</source>
      <translation>Das Log hat keinen Zähler für Ausgabedatensätze, mit dem sich die Auslagerungen vergleichen ließen.</translation>
    </message>
    <message>
      <source>The log has no counter of spilled records.</source>
      <translation>Das Log hat keinen Zähler für ausgelagerte Datensätze.</translation>
    </message>
    <message>
      <source>The log has no dated commit, only a checkpoint.</source>
      <translation>Das Log hat keinen datierten Commit, nur einen Checkpoint.</translation>
    </message>
    <message>
      <source>The log has no end: the application was still running, its driver died, or a later part is missing.</source>
      <translation>Das Log hat kein Ende: Die Anwendung lief noch, ihr Driver fiel aus oder ein späterer Teil fehlt.</translation>
    </message>
    <message>
      <source>The log has no finished attempt with a known host.</source>
      <translation>Das Log hat keinen beendeten Versuch mit bekanntem Host.</translation>
    </message>
    <message>
      <source>The log has no successful attempt with a known host.</source>
      <translation>Das Log hat keinen erfolgreichen Versuch mit bekanntem Host.</translation>
    </message>
    <message>
      <source>The log has no successful attempt with a known wait.</source>
      <translation>Das Log hat keinen erfolgreichen Versuch mit bekannter Wartezeit.</translation>
    </message>
    <message>
      <source>The log has no successful task attempt.</source>
      <translation>Das Log hat keinen erfolgreichen Task-Versuch.</translation>
    </message>
    <message>
      <source>The log has no usable starting point: it needs commit 0 or a checkpoint.</source>
      <translation>Das Log hat keinen brauchbaren Ausgangspunkt: Es braucht Commit 0 oder einen Checkpoint.</translation>
    </message>
    <message>
      <source>The log has no “%1” for %2.</source>
      <translation>Das Log enthält kein „%1“ für %2.</translation>
    </message>
    <message>
      <source>The log has too few batches to show how a stream's state develops.</source>
      <translation>Das Log enthält zu wenige Batches, um zu zeigen, wie sich der Zustand eines Streams entwickelt.</translation>
    </message>
    <message>
      <source>The log has too few batches with input to show a stream's pace.</source>
      <translation>Das Log enthält zu wenige Batches mit Eingabe, um das Tempo eines Streams zu zeigen.</translation>
    </message>
    <message>
      <source>The log has too few samples of the executors' heap. Set spark.executor.metrics.pollingInterval to 1s and spark.eventLog.logStageExecutorMetrics to true, in Spark 3 or later.</source>
      <translation>Das Log enthält zu wenige Messwerte zum Heap der Executors. Setzen Sie ab Spark 3 spark.executor.metrics.pollingInterval auf 1s und spark.eventLog.logStageExecutorMetrics auf true.</translation>
    </message>
    <message>
      <source>The log is cut off within line %1. Every whole event was kept.</source>
      <translation>Das Log bricht in Zeile %1 ab. Alle vollständigen Ereignisse wurden übernommen.</translation>
    </message>
    <message>
      <source>The log is incomplete, so later uses of the cache may be missing.</source>
      <translation>Das Log ist unvollständig, daher können spätere Nutzungen des Caches fehlen.</translation>
    </message>
    <message>
      <source>The log is kept for %1 and removed files for %2.</source>
      <translation>Das Log wird %1 aufbewahrt, entfernte Dateien %2.</translation>
    </message>
    <message>
      <source>The log is kept for good, and removed files for %1.</source>
      <translation>Das Log wird unbegrenzt aufbewahrt, entfernte Dateien %1.</translation>
    </message>
    <message>
      <source>The log is kept for less time than removed files, so it forgets versions whose data remains.</source>
      <translation>Das Log wird kürzer aufbewahrt als entfernte Dateien und vergisst so Versionen, deren Daten noch da sind.</translation>
    </message>
    <message>
      <source>The log lacks events, so stages may have run where it shows none.</source>
      <translation>Im Log fehlen Ereignisse, daher können Stages gelaufen sein, wo es keine zeigt.</translation>
    </message>
    <message>
      <source>The log lacks how much memory the tasks were given, or how much they used.</source>
      <translation>Im Log fehlt, wie viel Speicher die Tasks erhielten oder wie viel sie nutzten.</translation>
    </message>
    <message>
      <source>The log lacks some of the job's tasks, so its cores would look idler than they were.</source>
      <translation>Im Log fehlen einige Tasks des Jobs, daher erschienen seine Kerne weniger ausgelastet, als sie waren.</translation>
    </message>
    <message>
      <source>The log lacks some of the job's tasks.</source>
      <translation>Im Log fehlen einige Tasks des Jobs.</translation>
    </message>
    <message>
      <source>The log lacks some task events, so its totals are too low.</source>
      <translation>Im Log fehlen einige Task-Ereignisse, daher sind die Summen zu niedrig.</translation>
    </message>
    <message>
      <source>The log lacks the job's end, its tasks or its executors' cores.</source>
      <translation>Im Log fehlen das Ende des Jobs, seine Tasks oder die Kerne seiner Executors.</translation>
    </message>
    <message>
      <source>The log lacks the job's start or end.</source>
      <translation>Im Log fehlt der Beginn oder das Ende des Jobs.</translation>
    </message>
    <message>
      <source>The log lacks the row counts of the edits at these versions: %1.</source>
      <translation>Im Log fehlen die Zeilenzahlen der Änderungen dieser Versionen: %1.</translation>
    </message>
    <message>
      <source>The log lacks the size of the tasks' results.</source>
      <translation>Im Log fehlt die Größe der Task-Ergebnisse.</translation>
    </message>
    <message>
      <source>The log lacks the table's metaData or protocol.</source>
      <translation>Im Log fehlt metaData oder protocol der Tabelle.</translation>
    </message>
    <message>
      <source>The log lacks the tasks' metrics.</source>
      <translation>Im Log fehlen die Metriken der Tasks.</translation>
    </message>
    <message>
      <source>The log lacks the time that tasks spent in the shuffle, or on the CPU.</source>
      <translation>Im Log fehlt die Zeit, die Tasks im Shuffle oder auf der CPU verbrachten.</translation>
    </message>
    <message>
      <source>The log of one job ends before the job did.</source>
      <translation>Das Log eines Jobs bricht vor dessen Ende ab.</translation>
    </message>
    <message>
      <source>The log reaches back to version %1, and the data is sure to exist from version %2.</source>
      <translation>Das Log reicht bis Version %1 zurück; die Daten sind ab Version %2 sicher vorhanden.</translation>
    </message>
    <message>
      <source>The log reaches back to version %1.</source>
      <translation>Das Log reicht bis Version %1 zurück.</translation>
    </message>
    <message>
      <source>The log records no error text.</source>
      <translation>Das Log verzeichnet keinen Fehlertext.</translation>
    </message>
    <message>
      <source>The log records no garbage collection time.</source>
      <translation>Das Log verzeichnet keine Zeit für Garbage Collection.</translation>
    </message>
    <message>
      <source>The log records no task attempts.</source>
      <translation>Das Log verzeichnet keine Task-Versuche.</translation>
    </message>
    <message>
      <source>The log records no task metrics.</source>
      <translation>Das Log verzeichnet keine Task-Metriken.</translation>
    </message>
    <message>
      <source>The logs have no job, query or table for this report.</source>
      <translation>Die Logs enthalten für diesen Bericht keinen Job, keine Abfrage und keine Tabelle.</translation>
    </message>
    <message>
      <source>The logs of %1 jobs end before the jobs did.</source>
      <translation>Die Logs von %1 Jobs brechen vor deren Ende ab.</translation>
    </message>
    <message>
      <source>The logs show no other query that ran in the pool then. The query log of that time would show what held it.</source>
      <translation>Die Logs zeigen keine andere Abfrage, die zu dieser Zeit im Pool lief. Das Abfrage-Log dieser Zeit würde zeigen, was ihn belegte.</translation>
    </message>
    <message>
      <source>The longest instance less the mean one.</source>
      <translation>Die längste Instanz abzüglich der mittleren.</translation>
    </message>
    <message>
      <source>The longest tasks of stage %1</source>
      <translation>Die längsten Tasks von Stage %1</translation>
    </message>
    <message>
      <source>The longest wait for a task to start was %1.</source>
      <translation>Die längste Wartezeit auf den Start eines Tasks war %1.</translation>
    </message>
    <message>
      <source>The longest wait of any of the scan's instances.</source>
      <translation>Die längste Wartezeit einer Instanz des Scans.</translation>
    </message>
    <message>
      <source>The median of all %1</source>
      <translation>Der Median aller %1</translation>
    </message>
    <message>
      <source>The median partition is tiny under</source>
      <translation>Die Median-Partition ist winzig unter</translation>
    </message>
    <message>
      <source>The module is missing on the workers. Ship it with --py-files, or install it on every node.</source>
      <translation>Das Modul fehlt auf den Workern. Liefern Sie es mit --py-files mit, oder installieren Sie es auf jedem Knoten.</translation>
    </message>
    <message>
      <source>The most failed in %1.</source>
      <translation>Die meisten schlugen in %1 fehl.</translation>
    </message>
    <message>
      <source>The most that was used</source>
      <translation>Höchstens genutzt</translation>
    </message>
    <message>
      <source>The next VACUUM drops the change files of versions: %1.</source>
      <translation>Das nächste VACUUM löscht die Änderungsdateien der Versionen: %1.</translation>
    </message>
    <message>
      <source>The object store throttled the job. Write fewer, larger files, or run fewer tasks at once.</source>
      <translation>Der Objektspeicher hat den Job gedrosselt. Schreiben Sie weniger, dafür größere Dateien, oder führen Sie weniger Tasks gleichzeitig aus.</translation>
    </message>
    <message>
      <source>The operator's own time, which is the most that not spilling could save.</source>
      <translation>Die Eigenzeit des Operators; mehr lässt sich ohne Auslagern nicht sparen.</translation>
    </message>
    <message>
      <source>The output is then %1 files in place of one. If its reader needs a single file, join them afterwards.</source>
      <translation>Die Ausgabe besteht dann aus %1 Dateien statt einer. Braucht ihr Leser eine einzige Datei, fügen Sie sie anschließend zusammen.</translation>
    </message>
    <message>
      <source>The output is then in more, smaller files.</source>
      <translation>Die Ausgabe liegt dann in mehr und kleineren Dateien.</translation>
    </message>
    <message>
      <source>The output is there already, perhaps from an earlier attempt. Write to a new place, or remove it once you are sure that it is not needed.</source>
      <translation>Die Ausgabe ist bereits vorhanden, vielleicht von einem früheren Versuch. Schreiben Sie an einen neuen Ort, oder entfernen Sie sie, sobald Sie sicher sind, dass sie nicht gebraucht wird.</translation>
    </message>
    <message>
      <source>The own time of the operator that held the most memory, if the log has an exec summary.</source>
      <translation>Die eigene Zeit des Operators mit dem meisten Speicher, falls das Log eine Exec Summary enthält.</translation>
    </message>
    <message>
      <source>The part of that time before the query ended.</source>
      <translation>Der Teil dieser Zeit vor dem Ende der Abfrage.</translation>
    </message>
    <message>
      <source>The part of the flagged stages' worst waits in which no task of the job ran.</source>
      <translation>Der Teil der längsten Wartezeiten der gemeldeten Stages, in dem kein Task des Jobs lief.</translation>
    </message>
    <message>
      <source>The periods have %1 and %2 days.</source>
      <translation>Die Zeiträume haben %1 und %2 Tage.</translation>
    </message>
    <message>
      <source>The plan changed: it no longer has %1.</source>
      <translation>Der Plan hat sich geändert: %1 ist entfallen.</translation>
    </message>
    <message>
      <source>The plan changed: it now has %1, and no longer %2.</source>
      <translation>Der Plan hat sich geändert: Er enthält jetzt %1 und nicht mehr %2.</translation>
    </message>
    <message>
      <source>The plan changed: it now has %1.</source>
      <translation>Der Plan hat sich geändert: Er enthält jetzt %1.</translation>
    </message>
    <message>
      <source>The plan or the recursion is too deep, often from adding to a DataFrame in a loop. Build it in one step, or checkpoint it every few rounds.</source>
      <translation>Der Plan oder die Rekursion ist zu tief, oft weil ein DataFrame in einer Schleife erweitert wird. Bauen Sie ihn in einem Schritt auf, oder setzen Sie alle paar Durchläufe einen Checkpoint.</translation>
    </message>
    <message>
      <source>The planner expected %1 of memory on a host, and the peak was %2.</source>
      <translation>Der Planer erwartete %1 Speicher je Host, die Spitze lag bei %2.</translation>
    </message>
    <message>
      <source>The planner found corrupt statistics for %1.</source>
      <translation>Der Planer fand fehlerhafte Statistiken für %1.</translation>
    </message>
    <message>
      <source>The planner found corrupt statistics for a table of this query.</source>
      <translation>Der Planer fand für eine Tabelle dieser Abfrage fehlerhafte Statistiken.</translation>
    </message>
    <message>
      <source>The planner found no corrupt statistics.</source>
      <translation>Der Planer fand keine fehlerhaften Statistiken.</translation>
    </message>
    <message>
      <source>The planner had the statistics that it needed.</source>
      <translation>Der Planer hatte die nötigen Statistiken.</translation>
    </message>
    <message>
      <source>The planner lacked statistics for %1.</source>
      <translation>Dem Planer fehlten Statistiken für %1.</translation>
    </message>
    <message>
      <source>The planner lacked statistics for a table of this query.</source>
      <translation>Dem Planer fehlten Statistiken für eine Tabelle dieser Abfrage.</translation>
    </message>
    <message>
      <source>The planner misjudged how many rows match on %1.</source>
      <translation>Der Planer hat falsch geschätzt, wie viele Zeilen bei %1 übereinstimmen.</translation>
    </message>
    <message>
      <source>The planner takes columns to be unrelated, and these are not.</source>
      <translation>Der Planer hält Spalten für unabhängig, und diese sind es nicht.</translation>
    </message>
    <message>
      <source>The planner takes columns to be unrelated, and these are not. If that makes the query reserve too much memory, set its MEM_LIMIT.</source>
      <translation>Der Planer hält Spalten für unabhängig, und diese sind es nicht. Reserviert die Abfrage dadurch zu viel Speicher, setzen Sie ihr MEM_LIMIT.</translation>
    </message>
    <message>
      <source>The pool had no room. Speed up or move the queries that held it, before you raise its limits.</source>
      <translation>Der Pool hatte keine freie Kapazität. Beschleunigen oder verlegen Sie die Abfragen, die ihn belegten, bevor Sie seine Grenzen erhöhen.</translation>
    </message>
    <message>
      <source>The pool or a host had no memory left to admit this one, so also lower the MEM_LIMIT of the queries that reserve more than they use.</source>
      <translation>Der Pool oder ein Host hatte keinen Speicher mehr, um diese zuzulassen. Senken Sie daher auch das MEM_LIMIT der Abfragen, die mehr reservieren, als sie nutzen.</translation>
    </message>
    <message>
      <source>The pool was at its limit of running queries. Raise that only if the hosts have room.</source>
      <translation>Der Pool hatte seine Grenze für laufende Abfragen erreicht. Erhöhen Sie diese nur, wenn die Hosts Platz haben.</translation>
    </message>
    <message>
      <source>The predicate %1 was not pushed to Kudu, which therefore sent every row. Compare a bare column with a constant, by =, &lt;, &gt;, BETWEEN or IN.</source>
      <translation>Das Prädikat %1 wurde nicht an Kudu weitergereicht, das deshalb jede Zeile sendete. Vergleichen Sie eine bloße Spalte mit einer Konstanten, per =, &lt;, &gt;, BETWEEN oder IN.</translation>
    </message>
    <message>
      <source>The profile does not give the bytes that each host read for %1.</source>
      <translation>Das Profil nennt nicht, wie viele Bytes jeder Host für %1 las.</translation>
    </message>
    <message>
      <source>The profile has lost its indentation, which says what belongs to which operator. Copy it from a plain text view, or attach it as a file.</source>
      <translation>Das Profil hat seine Einrückung verloren, die zeigt, was zu welchem Operator gehört. Kopieren Sie es aus einer reinen Textansicht oder hängen Sie es als Datei an.</translation>
    </message>
    <message>
      <source>The profile has more than %1 nodes.</source>
      <translation>Das Profil hat mehr als %1 Knoten.</translation>
    </message>
    <message>
      <source>The profile has more than %1 values.</source>
      <translation>Das Profil hat mehr als %1 Werte.</translation>
    </message>
    <message>
      <source>The profile has no “%1” for %2.</source>
      <translation>Das Profil enthält kein „%1“ für %2.</translation>
    </message>
    <message>
      <source>The profile has no “%1”.</source>
      <translation>Das Profil enthält kein „%1“.</translation>
    </message>
    <message>
      <source>The profile is cut off, so some figures are missing.</source>
      <translation>Das Profil ist abgeschnitten, daher fehlen einige Werte.</translation>
    </message>
    <message>
      <source>The profile is larger than the limit of %1.</source>
      <translation>Das Profil überschreitet die Grenze von %1.</translation>
    </message>
    <message>
      <source>The profile is nested more than %1 levels deep.</source>
      <translation>Das Profil ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
      <source>The program cached nothing.</source>
      <translation>Das Programm hat nichts gecacht.</translation>
    </message>
    <message>
      <source>The program called %1 %2 times, which ran %3 Spark jobs of about %4 each and took %5 in all.</source>
      <translation>Das Programm rief %1 %2-mal auf, was %3 Spark-Jobs von je etwa %4 auslöste und insgesamt %5 dauerte.</translation>
    </message>
    <message>
      <source>The program sets the number of tasks to %1, with repartition() or a REPARTITION hint. Change that number to %2.</source>
      <translation>Das Programm setzt die Zahl der Tasks mit repartition() oder einem REPARTITION-Hint auf %1. Ändern Sie diese Zahl auf %2.</translation>
    </message>
    <message>
      <source>The program's resource profile sizes the executors: ask it for a heap of %1.</source>
      <translation>Das Ressourcenprofil des Programms bemisst die Executors: Fordern Sie dort einen Heap von %1 an.</translation>
    </message>
    <message>
      <source>The property makes each commit delete the oldest metadata file from now on.</source>
      <translation>Mit der Eigenschaft löscht künftig jeder Commit die älteste Metadatendatei.</translation>
    </message>
    <message>
      <source>The queries reserve far more memory than they use. Give those that reserve more than %1 on a host that MEM_LIMIT, which holds the largest peak among them.</source>
      <translation>Die Abfragen reservieren weit mehr Speicher, als sie nutzen. Geben Sie denen, die auf einem Host mehr als %1 reservieren, dieses MEM_LIMIT; es fasst die höchste Spitze unter ihnen.</translation>
    </message>
    <message>
      <source>The query also spilled, so its peak is less than it needs. Compute statistics.</source>
      <translation>Die Abfrage lagerte zudem aus, daher liegt ihr Spitzenwert unter ihrem Bedarf. Berechnen Sie Statistiken.</translation>
    </message>
    <message>
      <source>The query failed because %1 is too large to broadcast for %2.</source>
      <translation>Die Abfrage schlug fehl, weil %1 für einen Broadcast in %2 zu groß ist.</translation>
    </message>
    <message>
      <source>The query failed because the broadcast of %1 for %2 timed out.</source>
      <translation>Die Abfrage schlug fehl, weil der Broadcast von %1 für %2 das Zeitlimit überschritt.</translation>
    </message>
    <message>
      <source>The query gathers all %1 rows in one partition.</source>
      <translation>Die Abfrage führt alle %1 Zeilen in einer Partition zusammen.</translation>
    </message>
    <message>
      <source>The query gathers all rows in one partition, whatever the settings. Give the window a PARTITION BY, or aggregate before that step.</source>
      <translation>Die Abfrage führt unabhängig von den Einstellungen alle Zeilen in einer Partition zusammen. Geben Sie dem Fenster ein PARTITION BY, oder aggregieren Sie vor diesem Schritt.</translation>
    </message>
    <message>
      <source>The query handles few rows, so it is faster without code generation.</source>
      <translation>Die Abfrage verarbeitet wenige Zeilen und ist daher ohne Codegenerierung schneller.</translation>
    </message>
    <message>
      <source>The query log has no queries.</source>
      <translation>Das Abfrage-Log enthält keine Abfragen.</translation>
    </message>
    <message>
      <source>The query ran out of memory, so its peak is less than it needs. Compute statistics, so that admission control reserves enough.</source>
      <translation>Der Abfrage ging der Speicher aus, daher liegt ihr Spitzenwert unter ihrem Bedarf. Berechnen Sie Statistiken, damit die Zulassungssteuerung genug reserviert.</translation>
    </message>
    <message>
      <source>The query spilled %1 to disk.</source>
      <translation>Die Abfrage hat %1 auf die Platte ausgelagert.</translation>
    </message>
    <message>
      <source>The query spilled nothing to disk.</source>
      <translation>Die Abfrage hat nichts auf die Platte ausgelagert.</translation>
    </message>
    <message>
      <source>The query turned the data cache off: unset DISABLE_DATA_CACHE.</source>
      <translation>Die Abfrage hat den Datencache ausgeschaltet: Heben Sie DISABLE_DATA_CACHE auf.</translation>
    </message>
    <message>
      <source>The query waited %1 for its compute to start, %2 of its time.</source>
      <translation>Die Abfrage wartete %1 auf den Start ihrer Rechenressource, also %2 ihrer Zeit.</translation>
    </message>
    <message>
      <source>The query waited %1 in pool %2, and timed out.</source>
      <translation>Die Abfrage wartete %1 im Pool %2, bis die Wartezeit ablief.</translation>
    </message>
    <message>
      <source>The query waited %1 in pool %2.</source>
      <translation>Die Abfrage wartete %1 im Pool %2.</translation>
    </message>
    <message>
      <source>The query waited %1 to be admitted, %2 of its time.</source>
      <translation>Die Abfrage wartete %1 auf die Zulassung, %2 ihrer Zeit.</translation>
    </message>
    <message>
      <source>The query was run by %1.</source>
      <translation>Die Abfrage wurde von %1 ausgeführt.</translation>
    </message>
    <message>
      <source>The query wrote %1 to scratch space.</source>
      <translation>Die Abfrage schrieb %1 in den Scratch-Bereich.</translation>
    </message>
    <message>
      <source>The record at line %1 is larger than the limit of %2.</source>
      <translation>Der Datensatz in Zeile %1 überschreitet die Grenze von %2.</translation>
    </message>
    <message>
      <source>The reducers got about as many rows as each other, so some rows are far larger than the rest. Look for very long strings or collections.</source>
      <translation>Die Reducer erhielten etwa gleich viele Zeilen, also sind manche Zeilen weit größer als die übrigen. Suchen Sie nach sehr langen Zeichenketten oder Collections.</translation>
    </message>
    <message>
      <source>The reducers merge on disk what does not fit in their heap.</source>
      <translation>Die Reducer führen auf der Platte zusammen, was nicht in ihren Heap passt.</translation>
    </message>
    <message>
      <source>The report rests on %1 of the %2 files that were received.</source>
      <translation>Der Bericht beruht auf %1 der %2 eingegangenen Dateien.</translation>
    </message>
    <message>
      <source>The rest is computed again at each use. It may go to disk already, so its blocks were lost with their executors.</source>
      <translation>Der Rest wird bei jeder Verwendung neu berechnet. Er darf bereits auf die Platte ausweichen, seine Blöcke gingen also mit ihren Executors verloren.</translation>
    </message>
    <message>
      <source>The rest is computed again at each use. Let it go to disk, or cache fewer columns.</source>
      <translation>Der Rest wird bei jeder Verwendung neu berechnet. Lassen Sie ihn auf die Platte ausweichen, oder legen Sie weniger Spalten im Cache ab.</translation>
    </message>
    <message>
      <source>The results passed the driver's limit</source>
      <translation>Die Ergebnisse überschritten die Grenze des Drivers</translation>
    </message>
    <message>
      <source>The rewrite stops at the limit of %1.</source>
      <translation>Die Umschreibung endet an der Grenze von %1.</translation>
    </message>
    <message>
      <source>The run has no baseline, as it belongs to no series of runs.</source>
      <translation>Der Lauf hat keine Baseline, da er zu keiner Serie gehört.</translation>
    </message>
    <message>
      <source>The run has no baseline: that needs %1 earlier successful runs.</source>
      <translation>Der Lauf hat keine Baseline: Dafür braucht es %1 frühere erfolgreiche Läufe.</translation>
    </message>
    <message>
      <source>The run is incomplete.</source>
      <translation>Der Lauf ist unvollständig.</translation>
    </message>
    <message>
      <source>The run is no longer in the case.</source>
      <translation>Der Lauf ist nicht mehr im Fall.</translation>
    </message>
    <message>
      <source>The run matches %1.</source>
      <translation>Der Lauf liegt gleichauf, Vergleichswert: %1.</translation>
    </message>
    <message>
      <source>The run read %1, %2 less than %3.</source>
      <translation>Der Lauf las %1, %2 weniger als %3.</translation>
    </message>
    <message>
      <source>The run read %1, %2 more than %3.</source>
      <translation>Der Lauf las %1, %2 mehr als %3.</translation>
    </message>
    <message>
      <source>The run took %1, %2 less than %3.</source>
      <translation>Der Lauf dauerte %1, %2 kürzer als %3.</translation>
    </message>
    <message>
      <source>The run took %1, %2 longer than %3.</source>
      <translation>Der Lauf dauerte %1, %2 länger als %3.</translation>
    </message>
    <message>
      <source>The run wrote %1, %2 less than %3.</source>
      <translation>Der Lauf schrieb %1, %2 weniger als %3.</translation>
    </message>
    <message>
      <source>The run wrote %1, %2 more than %3.</source>
      <translation>Der Lauf schrieb %1, %2 mehr als %3.</translation>
    </message>
    <message>
      <source>The run's threshold forbade the broadcast. Put it back to Spark's default. If it was lowered because another join's broadcast failed, hint this join alone instead.</source>
      <translation>Der Schwellenwert des Laufs verhinderte den Broadcast. Setzen Sie ihn auf den Standardwert von Spark zurück. Wurde er gesenkt, weil der Broadcast eines anderen Joins fehlschlug, geben Sie stattdessen nur diesem Join einen Hint.</translation>
    </message>
    <message>
      <source>The run's threshold lets Spark broadcast that much. Put it back to the default, and drop any broadcast() or BROADCAST hint on this join.</source>
      <translation>Der Schwellenwert des Laufs erlaubt Spark einen so großen Broadcast. Setzen Sie ihn auf den Standardwert zurück, und entfernen Sie ein etwaiges broadcast() oder einen BROADCAST-Hint an diesem Join.</translation>
    </message>
    <message>
      <source>The runs held %1, and %2 of that was wasted: it was reserved, but did no useful work.</source>
      <translation>Die Läufe belegten %1, und %2 davon wurden verschwendet: reserviert, aber ohne nützliche Arbeit.</translation>
    </message>
    <message>
      <source>The runs left %1 of their capacity unused. That comes to %2, of which no one run wasted enough to be a finding; the section on resources has the causes.</source>
      <translation>Die Läufe ließen %1 ihrer Kapazität ungenutzt. Das sind %2, wovon kein einzelner Lauf genug für einen Befund verschwendet hat; der Abschnitt zu den Ressourcen nennt die Ursachen.</translation>
    </message>
    <message>
      <source>The runs that count as failed were stopped by a user or a scheduler.</source>
      <translation>Die Läufe, die als fehlgeschlagen zählen, wurden von einem Benutzer oder einem Scheduler gestoppt.</translation>
    </message>
    <message>
      <source>The runs, with the one described above first</source>
      <translation>Die Läufe, der oben beschriebene zuerst</translation>
    </message>
    <message>
      <source>The same application is in %1, with as many events or more.</source>
      <translation>Dieselbe Anwendung steht in %1, mit mindestens ebenso vielen Ereignissen.</translation>
    </message>
    <message>
      <source>The same job is in %1.</source>
      <translation>Derselbe Job steht in %1.</translation>
    </message>
    <message>
      <source>The same values of %1 occur many times on both sides. If each row should match only once, add the key that the join lacks, or drop one side's duplicates; either changes the result. If all matches are meant and are summed afterwards, aggregate each side before the join.</source>
      <translation>Dieselben Werte von %1 kommen auf beiden Seiten vielfach vor. Soll jede Zeile nur einmal passen, ergänzen Sie den Schlüssel, der dem Join fehlt, oder entfernen Sie die Duplikate einer Seite; beides ändert das Ergebnis. Sind alle Treffer gewollt und werden danach summiert, aggregieren Sie jede Seite vor dem Join.</translation>
    </message>
    <message>
      <source>The scan mostly waited for reads. Check the hosts' disks and their load.</source>
      <translation>Der Scan wartete meist auf Lesezugriffe. Prüfen Sie die Platten der Hosts und ihre Last.</translation>
    </message>
    <message>
      <source>The scan's longest instance less its mean one.</source>
      <translation>Die längste Instanz des Scans abzüglich der mittleren.</translation>
    </message>
    <message>
      <source>The scan's time, in proportion to the bytes read remotely.</source>
      <translation>Die Zeit des Scans, anteilig für die entfernt gelesenen Bytes.</translation>
    </message>
    <message>
      <source>The scan's time, in proportion to the columns past the limit.</source>
      <translation>Die Zeit des Scans, anteilig für die Spalten über dem Grenzwert.</translation>
    </message>
    <message>
      <source>The scans returned about the rows that the planner expected, so computing statistics again would not help.</source>
      <translation>Die Scans lieferten etwa die Zeilen, die der Planer erwartet hat; die Statistiken neu zu berechnen würde also nicht helfen.</translation>
    </message>
    <message>
      <source>The script has no statements.</source>
      <translation>Das Skript enthält keine Anweisungen.</translation>
    </message>
    <message>
      <source>The secret for pseudonyms in %1 cannot be made or read, so they will differ from those of other reports.</source>
      <translation>Der geheime Wert für Pseudonyme in %1 lässt sich nicht erzeugen oder lesen, daher weichen sie von denen anderer Berichte ab.</translation>
    </message>
    <message>
      <source>The setting holds for every stage of the query, so set it for this query alone.</source>
      <translation>Die Einstellung gilt für jede Stage der Abfrage; setzen Sie sie daher nur für diese Abfrage.</translation>
    </message>
    <message>
      <source>The shuffle is not compressed. Compress it with a fast codec.</source>
      <translation>Der Shuffle ist nicht komprimiert. Komprimieren Sie ihn mit einem schnellen Codec.</translation>
    </message>
    <message>
      <source>The side to broadcast took too long to compute. Drop the broadcast hint, or cache that side first.</source>
      <translation>Die Berechnung der Seite für den Broadcast dauerte zu lange. Entfernen Sie den Broadcast-Hint, oder legen Sie diese Seite vorher im Cache ab.</translation>
    </message>
    <message>
      <source>The slowest instance of %1 took %2, and the mean was %3.</source>
      <translation>Die langsamste Instanz von %1 dauerte %2, das Mittel war %3.</translation>
    </message>
    <message>
      <source>The small side of a map join did not fit in memory. Compute the tables' statistics, or run this query with hive.auto.convert.join=false.</source>
      <translation>Die kleine Seite eines Map Joins passte nicht in den Speicher. Berechnen Sie die Statistiken der Tabellen, oder führen Sie diese Abfrage mit hive.auto.convert.join=false aus.</translation>
    </message>
    <message>
      <source>The snapshot's manifest list is missing or encrypted.</source>
      <translation>Die Manifestliste des Snapshots fehlt oder ist verschlüsselt.</translation>
    </message>
    <message>
      <source>The snapshot's summary disagrees with its manifests on the number of data files: it has %1.</source>
      <translation>Die Zusammenfassung des Snapshots weicht bei der Zahl der Datendateien von seinen Manifesten ab: Sie nennt %1.</translation>
    </message>
    <message>
      <source>The source comes from a UNION ALL or a join and is not made unique on the keys of ON, so a target row can match twice.</source>
      <translation>Die Quelle stammt aus einem UNION ALL oder Join und ist nicht eindeutig über die Schlüssel von ON, daher kann eine Zielzeile zweimal passen.</translation>
    </message>
    <message>
      <source>The source comes from a UNION ALL, so two of its rows can match one target row, and the MERGE then fails.</source>
      <translation>Die Quelle stammt aus einem UNION ALL, daher können zwei ihrer Zeilen zu einer Zielzeile passen, und das MERGE schlägt dann fehl.</translation>
    </message>
    <message>
      <source>The source comes from a join, so two of its rows can match one target row, and the MERGE then fails.</source>
      <translation>Die Quelle stammt aus einem Join, daher können zwei ihrer Zeilen zu einer Zielzeile passen, und das MERGE schlägt dann fehl.</translation>
    </message>
    <message>
      <source>The source does not say how long that took.</source>
      <translation>Die Quelle nennt nicht, wie lange das dauerte.</translation>
    </message>
    <message>
      <source>The source gave its %1 rows in no more partitions than that.</source>
      <translation>Die Quelle lieferte ihre %1 Zeilen in nur so vielen Partitionen.</translation>
    </message>
    <message>
      <source>The source has no task attempts. Import them too, or set tez.history.logging.log.level to ALL.</source>
      <translation>Die Quelle enthält keine Task-Versuche. Importieren Sie auch diese, oder setzen Sie tez.history.logging.log.level auf ALL.</translation>
    </message>
    <message>
      <source>The source lacks the time of submission, so the duration starts at the launch.</source>
      <translation>In der Quelle fehlt der Zeitpunkt der Einreichung, daher zählt die Dauer ab dem Start.</translation>
    </message>
    <message>
      <source>The split size does not decide this. Write the input as files of about %1, in a form that can be split.</source>
      <translation>Die Split-Größe ist hier nicht ausschlaggebend. Schreiben Sie die Eingabe in Dateien von etwa %1, in einer teilbaren Form.</translation>
    </message>
    <message>
      <source>The stage has a task for each partition of its input. Call coalesce(%1) where that is made or read.</source>
      <translation>Die Stage hat einen Task je Partition ihrer Eingabe. Rufen Sie coalesce(%1) dort auf, wo diese erzeugt oder gelesen wird.</translation>
    </message>
    <message>
      <source>The stage reads cached data whose partitions are uneven. Call repartition() before caching it.</source>
      <translation>Die Stage liest Daten aus dem Cache, deren Partitionen ungleich groß sind. Rufen Sie repartition() vor dem Cachen auf.</translation>
    </message>
    <message>
      <source>The start of this log is missing, so totals are too low.</source>
      <translation>Der Anfang dieses Logs fehlt, daher sind die Summen zu niedrig.</translation>
    </message>
    <message>
      <source>The statement has %1 (limit %2) and %3 (limit %4).</source>
      <translation>Die Anweisung hat %1 (Grenzwert %2) und %3 (Grenzwert %4).</translation>
    </message>
    <message>
      <source>The statement has %1 inline views; the limit is %2.</source>
      <translation>Die Anweisung hat %1 Inline-Views; der Grenzwert ist %2.</translation>
    </message>
    <message>
      <source>The statement has %1 query blocks; the limit is %2.</source>
      <translation>Die Anweisung hat %1 Abfrageblöcke; der Grenzwert ist %2.</translation>
    </message>
    <message>
      <source>The statement has a query in parentheses in a FROM.</source>
      <translation>Die Anweisung hat eine geklammerte Abfrage in einem FROM.</translation>
    </message>
    <message>
      <source>The statement has more SELECTs than the limit.</source>
      <translation>Die Anweisung hat mehr SELECTs als der Grenzwert.</translation>
    </message>
    <message>
      <source>The statement has more inline views than the limit.</source>
      <translation>Die Anweisung hat mehr Inline-Views als der Grenzwert.</translation>
    </message>
    <message>
      <source>The statement has more joins, or more join conditions, than the limit.</source>
      <translation>Die Anweisung hat mehr Joins oder Join-Bedingungen als der Grenzwert.</translation>
    </message>
    <message>
      <source>The statement has tables that no condition in ON, USING or WHERE connects, with or without the words CROSS JOIN. A side with a single row does not count.</source>
      <translation>Die Anweisung enthält Tabellen, die keine Bedingung in ON, USING oder WHERE verbindet, ob mit oder ohne die Worte CROSS JOIN. Eine Seite mit nur einer Zeile zählt nicht.</translation>
    </message>
    <message>
      <source>The statement is longer than the limit of %1.</source>
      <translation>Die Anweisung überschreitet die Längengrenze von %1.</translation>
    </message>
    <message>
      <source>The statement must be plain text of at most %1.</source>
      <translation>Die Anweisung muss reiner Text von höchstens %1 sein.</translation>
    </message>
    <message>
      <source>The statement nests deeper than the limit of %1 levels.</source>
      <translation>Die Anweisung ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
      <source>The statement of query %1 is not UTF-8, so its text may be wrong. Download the profile again, or save it as UTF-8.</source>
      <translation>Die Anweisung der Abfrage %1 ist kein UTF-8, daher kann ihr Text falsch sein. Laden Sie das Profil erneut herunter, oder speichern Sie es als UTF-8.</translation>
    </message>
    <message>
      <source>The statement reads a table and has no filter anywhere.</source>
      <translation>Die Anweisung liest eine Tabelle und hat nirgends einen Filter.</translation>
    </message>
    <message>
      <source>The statement wrote few files (%1), so it waited for something else. Look for a REFRESH or other statement that held the table's lock, and at the metastore's load.</source>
      <translation>Die Anweisung schrieb wenige Dateien (%1), wartete also auf etwas anderes. Suchen Sie nach einem REFRESH oder einer anderen Anweisung, die die Sperre der Tabelle hielt, und prüfen Sie die Last des Metastores.</translation>
    </message>
    <message>
      <source>The statistics file lists no tables.</source>
      <translation>Die Statistikdatei nennt keine Tabellen.</translation>
    </message>
    <message>
      <source>The stream</source>
      <translation>Der Stream</translation>
    </message>
    <message>
      <source>The stream from %1</source>
      <translation>Der Stream aus %1</translation>
    </message>
    <message>
      <source>The streaming job's own script failed. Its error is in the stderr log of the failed attempt.</source>
      <translation>Das eigene Skript des Streaming-Jobs ist fehlgeschlagen. Sein Fehler steht im stderr-Log des fehlgeschlagenen Versuchs.</translation>
    </message>
    <message>
      <source>The summary in the case was written for other runs, so a new one takes its place.</source>
      <translation>Die Zusammenfassung im Fall wurde für andere Läufe geschrieben, daher tritt eine neue an ihre Stelle.</translation>
    </message>
    <message>
      <source>The table chooses which columns get statistics.</source>
      <translation>Die Tabelle legt selbst fest, welche Spalten Statistiken erhalten.</translation>
    </message>
    <message>
      <source>The table has been written to since, and still has the finding.</source>
      <translation>Die Tabelle wurde seither beschrieben und hat den Befund weiterhin.</translation>
    </message>
    <message>
      <source>The table has format version %1, which is unknown to Plumbline, so its figures may be wrong.</source>
      <translation>Die Tabelle hat die Plumbline unbekannte Formatversion %1, daher können ihre Zahlen falsch sein.</translation>
    </message>
    <message>
      <source>The table has no delete files.</source>
      <translation>Die Tabelle hat keine Löschdateien.</translation>
    </message>
    <message>
      <source>The table has no snapshot and no version %1. It may have expired.</source>
      <translation>Die Tabelle hat weder einen Snapshot noch eine Version %1. Möglicherweise ist der Snapshot verfallen.</translation>
    </message>
    <message>
      <source>The table has too many partitions for its data. Partition it more coarsely, or by a column with fewer values.</source>
      <translation>Die Tabelle hat zu viele Partitionen für ihre Daten. Partitionieren Sie sie gröber oder nach einer Spalte mit weniger Werten.</translation>
    </message>
    <message>
      <source>The table is no longer in the case.</source>
      <translation>Die Tabelle ist nicht mehr im Fall.</translation>
    </message>
    <message>
      <source>The table is not there under that name. Check the spelling and the current database, and that the job which makes it ran first.</source>
      <translation>Unter diesem Namen gibt es die Tabelle nicht. Prüfen Sie die Schreibweise, die aktuelle Datenbank und ob der Job, der sie anlegt, vorher lief.</translation>
    </message>
    <message>
      <source>The table is shown as %1 has it.</source>
      <translation>Die Tabelle wird so gezeigt, wie %1 sie beschreibt.</translation>
    </message>
    <message>
      <source>The table is shown at version %1.</source>
      <translation>Die Tabelle wird in Version %1 angezeigt.</translation>
    </message>
    <message>
      <source>The table needs reader version %1, which is unknown to Plumbline, so its figures may be wrong.</source>
      <translation>Die Tabelle braucht die Plumbline unbekannte Reader-Version %1, daher können ihre Werte falsch sein.</translation>
    </message>
    <message>
      <source>The table no longer has the finding.</source>
      <translation>Die Tabelle hat den Befund nicht mehr.</translation>
    </message>
    <message>
      <source>The table sets gc.enabled to false, so its files may belong to another table too. Delete nothing until you know that they do not.</source>
      <translation>Die Tabelle setzt gc.enabled auf false, ihre Dateien können also auch zu einer anderen Tabelle gehören. Löschen Sie nichts, bevor Sie das ausschließen können.</translation>
    </message>
    <message>
      <source>The table tracks every metadata file in its folder.</source>
      <translation>Die Tabelle führt jede Metadatendatei in ihrem Ordner.</translation>
    </message>
    <message>
      <source>The table turns bounds off for each of its columns. Unset write.metadata.metrics.column for those that queries filter on, and then rewrite the data files.</source>
      <translation>Die Tabelle schaltet die Grenzwerte für jede ihrer Spalten ab. Entfernen Sie write.metadata.metrics.column für die, nach denen Abfragen filtern, und schreiben Sie dann die Datendateien neu.</translation>
    </message>
    <message>
      <source>The table turns column bounds off. Turn them on, which puts the start of each column's least and greatest value into the manifests, and rewrite the data files.</source>
      <translation>Die Tabelle schaltet Spaltengrenzen aus. Schalten Sie sie ein, wodurch der Anfang des kleinsten und größten Werts jeder Spalte in die Manifeste gelangt, und schreiben Sie die Datendateien neu.</translation>
    </message>
    <message>
      <source>The table uses reader features that are unknown to Plumbline (%1), so its figures may be wrong.</source>
      <translation>Die Tabelle nutzt Reader-Features, die Plumbline nicht kennt (%1), daher können ihre Werte falsch sein.</translation>
    </message>
    <message>
      <source>The table was dropped and made again since an earlier import. The earlier table is kept apart, and is not checked.</source>
      <translation>Die Tabelle wurde seit einem früheren Import gelöscht und neu angelegt. Die frühere Tabelle wird getrennt geführt und nicht geprüft.</translation>
    </message>
    <message>
      <source>The table writes Avro data files, which get no column bounds. If all its readers can take Parquet, set write.format.default to parquet and rewrite the data files.</source>
      <translation>Die Tabelle schreibt Avro-Datendateien, die keine Spaltengrenzen erhalten. Wenn alle ihre Leser Parquet verarbeiten können, setzen Sie write.format.default auf parquet, und schreiben Sie die Datendateien neu.</translation>
    </message>
    <message>
      <source>The table's current metadata could not be read in full, so its retention may differ. Delete nothing until you have imported it whole.</source>
      <translation>Die aktuellen Metadaten der Tabelle konnten nicht vollständig gelesen werden, daher kann ihre Aufbewahrung eine andere sein. Löschen Sie nichts, bevor Sie sie vollständig importiert haben.</translation>
    </message>
    <message>
      <source>The table's files by size</source>
      <translation>Die Dateien der Tabelle nach Größe</translation>
    </message>
    <message>
      <source>The table's own metadata confirms it.</source>
      <translation>Die Metadaten der Tabelle bestätigen das.</translation>
    </message>
    <message>
      <source>The target is not known to be a Kudu, Iceberg, Delta or Hive ACID table.</source>
      <translation>Das Ziel ist nicht als Kudu-, Iceberg-, Delta- oder Hive-ACID-Tabelle bekannt.</translation>
    </message>
    <message>
      <source>The target is partitioned and ON names none of its partition columns, so all of it is scanned. Never raised with WHEN NOT MATCHED BY SOURCE, which would delete or change the rows that a narrower ON leaves out.</source>
      <translation>Das Ziel ist partitioniert und ON nennt keine seiner Partitionsspalten, daher wird es ganz gelesen. Wird nie bei WHEN NOT MATCHED BY SOURCE gemeldet, das die Zeilen löschen oder ändern würde, die ein engeres ON auslässt.</translation>
    </message>
    <message>
      <source>The tasks of %1 sent %2 to the driver.</source>
      <translation>Die Tasks von %1 sendeten %2 an den Driver.</translation>
    </message>
    <message>
      <source>The tasks of %1 spilled %2 to disk, having read %3.</source>
      <translation>Die Tasks von %1 lagerten %2 auf die Platte aus und lasen %3.</translation>
    </message>
    <message>
      <source>The tasks of stage %1 had written their files for %2, and %3 had not yet returned.</source>
      <translation>Die Tasks von Stage %1 hatten ihre Dateien für %2 geschrieben, und %3 war noch nicht zurückgekehrt.</translation>
    </message>
    <message>
      <source>The tasks of stage %1 had written their files, and %2 had not yet returned.</source>
      <translation>Die Tasks von Stage %1 hatten ihre Dateien geschrieben, und %2 war noch nicht zurückgekehrt.</translation>
    </message>
    <message>
      <source>The tasks ran out of heap.</source>
      <translation>Den Tasks ging der Heap aus.</translation>
    </message>
    <message>
      <source>The tasks' containers were killed for their memory use.</source>
      <translation>Die Container der Tasks wurden wegen ihres Speicherverbrauchs beendet.</translation>
    </message>
    <message>
      <source>The tasks' heap ran out</source>
      <translation>Der Heap der Tasks ging aus</translation>
    </message>
    <message>
      <source>The tasks' output overflows the sort buffer (%1) many times. Give each task less input, or enlarge the buffer, keeping it under half of the heap.</source>
      <translation>Die Ausgabe der Tasks lässt den Sortierpuffer (%1) vielfach überlaufen. Geben Sie jedem Task weniger Eingabe, oder vergrößern Sie den Puffer, auf weniger als die Hälfte des Heaps.</translation>
    </message>
    <message>
      <source>The tasks' output overflows the sort buffer many times. Double the buffer.</source>
      <translation>Die Ausgabe der Tasks lässt den Sortierpuffer vielfach überlaufen. Verdoppeln Sie den Puffer.</translation>
    </message>
    <message>
      <source>The tasks' running time less what it would be on all the cores, where no other stage hides it.</source>
      <translation>Die Laufzeit der Tasks abzüglich der Laufzeit auf allen Kernen, soweit keine andere Stage sie verdeckt.</translation>
    </message>
    <message>
      <source>The text holds no query profile.</source>
      <translation>Der Text enthält kein Abfrageprofil.</translation>
    </message>
    <message>
      <source>The time goes into asking the source what is new.</source>
      <translation>Die Zeit entfällt darauf, die Quelle nach Neuem zu fragen.</translation>
    </message>
    <message>
      <source>The time goes into planning each batch.</source>
      <translation>Die Zeit entfällt auf die Planung jedes Batches.</translation>
    </message>
    <message>
      <source>The time goes into processing the rows, most of it in %1.</source>
      <translation>Die Zeit entfällt auf die Verarbeitung der Zeilen, größtenteils in %1.</translation>
    </message>
    <message>
      <source>The time goes into processing the rows.</source>
      <translation>Die Zeit entfällt auf die Verarbeitung der Zeilen.</translation>
    </message>
    <message>
      <source>The time goes into writing the checkpoint.</source>
      <translation>Die Zeit entfällt auf das Schreiben des Checkpoints.</translation>
    </message>
    <message>
      <source>The time in the loop, less its tasks' work on all the cores with shared input read once.</source>
      <translation>Die Zeit in der Schleife abzüglich der Arbeit ihrer Tasks auf allen Kernen, wenn gemeinsame Eingaben nur einmal gelesen werden.</translation>
    </message>
    <message>
      <source>The time in the queue, if the query waited for memory.</source>
      <translation>Die Zeit in der Warteschlange, falls die Abfrage auf Speicher wartete.</translation>
    </message>
    <message>
      <source>The time is in UTC, but the engine reads it in its own time zone.</source>
      <translation>Die Zeit ist in UTC angegeben, aber die Engine liest sie in ihrer eigenen Zeitzone.</translation>
    </message>
    <message>
      <source>The time of the operator that took those rows.</source>
      <translation>Die Zeit des Operators, der diese Zeilen erhielt.</translation>
    </message>
    <message>
      <source>The time to build, less what the smaller input would take.</source>
      <translation>Die Aufbauzeit abzüglich der Zeit, die die kleinere Eingabe bräuchte.</translation>
    </message>
    <message>
      <source>The time to scan and to filter, in proportion to the rows dropped.</source>
      <translation>Die Zeit für Scan und Filter, anteilig für die verworfenen Zeilen.</translation>
    </message>
    <message>
      <source>The time to shuffle and sort the large side, and half of the time to merge.</source>
      <translation>Die Zeit für Shuffle und Sortierung der großen Seite sowie die Hälfte der Zeit für das Zusammenführen.</translation>
    </message>
    <message>
      <source>The transfer, and nine tenths of the time until the next stage, at most a second for each MB.</source>
      <translation>Die Übertragung sowie neun Zehntel der Zeit bis zur nächsten Stage, höchstens eine Sekunde je MB.</translation>
    </message>
    <message>
      <source>The views are %1.</source>
      <translation>Die Views sind %1.</translation>
    </message>
    <message>
      <source>The wall time of the attempts that failed with them, and of the stages that then ran again.</source>
      <translation>Die verstrichene Zeit der Versuche, die mit ihnen fehlschlugen, und der Stages, die daraufhin erneut liefen.</translation>
    </message>
    <message>
      <source>The wall time of the attempts that failed, or the whole run if that made the job fail.</source>
      <translation>Die verstrichene Zeit der Fehlversuche oder der ganze Lauf, wenn der Job deshalb fehlschlug.</translation>
    </message>
    <message>
      <source>The wall time of the repeats, less a tenth for the cache, or a half if it would hold many rows.</source>
      <translation>Die verstrichene Zeit der Wiederholungen abzüglich eines Zehntels für den Cache oder der Hälfte, wenn er viele Zeilen enthielte.</translation>
    </message>
    <message>
      <source>The wall time of the stages that inferred it.</source>
      <translation>Die verstrichene Zeit der Stages, die es ableiteten.</translation>
    </message>
    <message>
      <source>The wall time of writing and reading the avoidable spills at 200 MB/s a task.</source>
      <translation>Die verstrichene Zeit für das Schreiben und Lesen der vermeidbaren Auslagerungen bei 200 MB/s je Task.</translation>
    </message>
    <message>
      <source>The warehouse was at capacity. Raise its maximum number of clusters, or move its longest queries to another warehouse.</source>
      <translation>Das Warehouse war ausgelastet. Erhöhen Sie seine maximale Zahl von Clustern, oder verlagern Sie seine längsten Abfragen in ein anderes Warehouse.</translation>
    </message>
    <message>
      <source>The whole input of %1 was read %2 times, by stages that took %3 in all.</source>
      <translation>Die gesamte Eingabe von %1 wurde %2-mal gelesen, von Stages, die insgesamt %3 dauerten.</translation>
    </message>
    <message>
      <source>The whole table is only %1, so this costs little until it grows.</source>
      <translation>Die ganze Tabelle hat nur %1, das kostet also wenig, bis sie wächst.</translation>
    </message>
    <message>
      <source>The work of %1 was done %2 times on the same data, taking %3 in all.</source>
      <translation>Die Arbeit von %1 wurde %2-mal mit denselben Daten ausgeführt und dauerte insgesamt %3.</translation>
    </message>
    <message>
      <source>The workers could not reach the host that the error names. Check that it was up then, and that the network lets them through.</source>
      <translation>Die Worker konnten den im Fehler genannten Host nicht erreichen. Prüfen Sie, ob er zu dieser Zeit lief und ob das Netzwerk die Verbindung zulässt.</translation>
    </message>
    <message>
      <source>The worst: %1</source>
      <translation>Am schwersten: %1</translation>
    </message>
    <message>
      <source>The writer's checksum for this version disagrees with the log: it has %1 files and %2.</source>
      <translation>Die Prüfsumme des Writers für diese Version widerspricht dem Log: Sie nennt %1 Dateien und %2.</translation>
    </message>
    <message>
      <source>The writer's interval is %1.</source>
      <translation>Das Intervall des Writers ist %1.</translation>
    </message>
    <message>
      <source>Their share of all files, to fail</source>
      <translation>Ihr Anteil an allen Dateien, für ein Problem</translation>
    </message>
    <message>
      <source>Their size against the table's, to fail</source>
      <translation>Ihre Größe gegenüber der Tabelle, für ein Problem</translation>
    </message>
    <message>
      <source>There are %1 more such cases.</source>
      <translation>Es gibt %1 weitere solche Fälle.</translation>
    </message>
    <message>
      <source>There are %1 tasks for only %2 in %3.</source>
      <translation>In %3 gibt es %1 Tasks für nur %2.</translation>
    </message>
    <message>
      <source>There are %1 tasks for only %2 rows (%3) in %4.</source>
      <translation>In %4 gibt es %1 Tasks für nur %2 Zeilen (%3).</translation>
    </message>
    <message>
      <source>There are %1 tasks in %2.</source>
      <translation>In %2 gibt es %1 Tasks.</translation>
    </message>
    <message>
      <source>There is 1 more such case.</source>
      <translation>Es gibt 1 weiteren solchen Fall.</translation>
    </message>
    <message>
      <source>There is no case file at %1.</source>
      <translation>Unter %1 gibt es keine Falldatei.</translation>
    </message>
    <message>
      <source>There is no check "%1"; "plumbline-cli checks" lists them.</source>
      <translation>Es gibt keine Prüfung "%1"; "plumbline-cli checks" listet sie auf.</translation>
    </message>
    <message>
      <source>There is no checkpoint at or before version %1.</source>
      <translation>Es gibt keinen Checkpoint in oder vor Version %1.</translation>
    </message>
    <message>
      <source>There is no field “%1”, so this is searched for as plain text.</source>
      <translation>Es gibt kein Feld „%1“, daher wird danach als Text gesucht.</translation>
    </message>
    <message>
      <source>There is no field “%1”. Did you mean “%2”?</source>
      <translation>Es gibt kein Feld „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
      <source>There is no limit "%1".</source>
      <translation>Es gibt keinen Grenzwert "%1".</translation>
    </message>
    <message>
      <source>There is no profile of this query, so checks that need its counters are left out.</source>
      <translation>Zu dieser Abfrage gibt es kein Profil, daher entfallen die Prüfungen, die dessen Zähler brauchen.</translation>
    </message>
    <message>
      <source>There is no such file or folder.</source>
      <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
      <source>There is no version %1: the newest is %2.</source>
      <translation>Es gibt keine Version %1: Die neueste ist %2.</translation>
    </message>
    <message>
      <source>There is not enough memory.</source>
      <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
      <source>There were %1 such gaps, of %2 in all.</source>
      <translation>Es gab %1 solche Lücken von insgesamt %2.</translation>
    </message>
    <message>
      <source>These files are small, so compact them, which writes their statistics too.</source>
      <translation>Diese Dateien sind klein: Kompaktieren Sie sie, dabei werden auch ihre Statistiken geschrieben.</translation>
    </message>
    <message>
      <source>These rows are the right side of %1, which is held in memory. If its left side has fewer, swap the two: write SELECT STRAIGHT_JOIN, and begin FROM with the tables that give these rows, joined as they are now.</source>
      <translation>Diese Zeilen sind die rechte Seite von %1, die im Speicher gehalten wird. Hat die linke Seite weniger, tauschen Sie beide: Schreiben Sie SELECT STRAIGHT_JOIN, und beginnen Sie FROM mit den Tabellen, die diese Zeilen liefern, verknüpft wie bisher.</translation>
    </message>
    <message>
      <source>These slow runs also filled %1, where they kept %2 waiting.</source>
      <translation>Diese langsamen Läufe füllten auch %1 und ließen dort %2 warten.</translation>
    </message>
    <message>
      <source>These versions have only counts, as their data files were not supplied: %1.</source>
      <translation>Diese Versionen haben nur Zählwerte, da ihre Datendateien fehlen: %1.</translation>
    </message>
    <message>
      <source>They keep %1 of removed files in storage.</source>
      <translation>Sie halten %1 an entfernten Dateien im Datenspeicher.</translation>
    </message>
    <message>
      <source>They waited behind queries that another finding made slow (%1), and their time is counted there. Fix that before you raise the pool's limits or its timeout.</source>
      <translation>Sie warteten hinter Abfragen, die ein anderer Befund verlangsamte (%1), und ihre Zeit wird dort gezählt. Beheben Sie diesen, bevor Sie die Grenzen oder das Timeout des Pools erhöhen.</translation>
    </message>
    <message>
      <source>This Spark event log has no whole event. Copy it from the cluster again.</source>
      <translation>Dieses Spark-Event-Log enthält kein vollständiges Ereignis. Kopieren Sie es erneut vom Cluster.</translation>
    </message>
    <message>
      <source>This Spark event log was reformatted, and no longer has one event on each line. Ask for the file as Spark wrote it.</source>
      <translation>Dieses Spark-Event-Log wurde umformatiert und hat nicht mehr ein Ereignis je Zeile. Fordern Sie die Datei so an, wie Spark sie geschrieben hat.</translation>
    </message>
    <message>
      <source>This Tez session ran no DAG.</source>
      <translation>Diese Tez-Sitzung hat keinen DAG ausgeführt.</translation>
    </message>
    <message>
      <source>This holds only if its storage and the systems that it calls can serve that many tasks at once.</source>
      <translation>Das gilt nur, wenn sein Speichersystem und die Systeme, die er aufruft, so viele Tasks gleichzeitig bedienen können.</translation>
    </message>
    <message>
      <source>This installation cannot read Parquet: plumbline-parquet, which needs DuckDB, is missing.</source>
      <translation>Diese Installation kann kein Parquet lesen: plumbline-parquet, das DuckDB benötigt, fehlt.</translation>
    </message>
    <message>
      <source>This is a debug build of Impala, which is slow.</source>
      <translation>Dies ist ein Debug-Build von Impala und daher langsam.</translation>
    </message>
    <message>
      <source>This is a reply from Spark's REST API, which lacks the events. Ask for the event log: /api/v1/applications/&lt;id&gt;/logs on the same server.</source>
      <translation>Dies ist eine Antwort der REST-API von Spark, der die Ereignisse fehlen. Fordern Sie das Event-Log an: /api/v1/applications/&lt;id&gt;/logs auf demselben Server.</translation>
    </message>
    <message>
      <source>This is a retry of query %1.</source>
      <translation>Dies ist eine Wiederholung der Abfrage %1.</translation>
    </message>
    <message>
      <source>This is a saved page of Spark's web interface. Ask for the event log: Download on the History Server's list of applications.</source>
      <translation>Dies ist eine gespeicherte Seite der Spark-Weboberfläche. Fordern Sie das Event-Log an: „Download“ in der Anwendungsliste des History Servers.</translation>
    </message>
    <message>
      <source>This is the text log of a Spark driver or executor. Ask for the event log, which is in the folder that spark.eventLog.dir names.</source>
      <translation>Dies ist das Text-Log eines Spark-Drivers oder -Executors. Fordern Sie das Event-Log an; es liegt in dem Ordner, den spark.eventLog.dir nennt.</translation>
    </message>
    <message>
      <source>This log is incomplete, so a later commit may have changed the retention. Import the whole log before you run VACUUM, which deletes files for good.</source>
      <translation>Dieses Log ist unvollständig, daher kann ein späterer Commit die Aufbewahrung geändert haben. Importieren Sie das ganze Log, bevor Sie VACUUM ausführen, das Dateien endgültig löscht.</translation>
    </message>
    <message>
      <source>This may be UTF-16 text without a byte order mark. Save it as UTF-8, or name its encoding, such as UTF-16LE, with --encoding or on Sources.</source>
      <translation>Dies könnte UTF-16-Text ohne Byte-Order-Mark sein. Speichern Sie ihn als UTF-8, oder nennen Sie seine Kodierung, etwa UTF-16LE, mit --encoding oder unter „Quellen“.</translation>
    </message>
    <message>
      <source>This only marks the state of a rolled Spark event log.</source>
      <translation>Dies markiert nur den Zustand eines rollierenden Spark-Event-Logs.</translation>
    </message>
    <message>
      <source>This part of the plan, with each operator above its inputs</source>
      <translation>Dieser Teil des Plans, jeder Operator über seinen Eingaben</translation>
    </message>
    <message>
      <source>This report covers %1 and %2.</source>
      <translation>Dieser Bericht umfasst %1 und %2.</translation>
    </message>
    <message>
      <source>This report covers %1.</source>
      <translation>Dieser Bericht umfasst %1.</translation>
    </message>
    <message>
      <source>This run had %1.</source>
      <translation>Dieser Lauf hatte %1.</translation>
    </message>
    <message>
      <source>This version's data may be gone.</source>
      <translation>Die Daten dieser Version sind womöglich gelöscht.</translation>
    </message>
    <message>
      <source>Those that apply to no live data file: %1.</source>
      <translation>Davon gelten für keine aktive Datendatei: %1.</translation>
    </message>
    <message>
      <source>Three quarters of the time in Python, as other functions must do some of its work.</source>
      <translation>Drei Viertel der Zeit in Python, da andere Funktionen einen Teil der Arbeit übernehmen müssen.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Time (%1)</source>
      <translation>Zeit (%1)</translation>
    </message>
    <message>
      <source>Time allowed past retention</source>
      <translation>Erlaubte Zeit nach der Aufbewahrung</translation>
    </message>
    <message>
      <source>Time at fault that fails</source>
      <translation>Verlorene Zeit, ab der die Prüfung fehlschlägt</translation>
    </message>
    <message>
      <source>Time at fault that is only noise</source>
      <translation>Verlorene Zeit, die als Bagatelle gilt</translation>
    </message>
    <message>
      <source>Time at fault that warns</source>
      <translation>Verlorene Zeit, ab der die Prüfung warnt</translation>
    </message>
    <message>
      <source>Time in garbage collection</source>
      <translation>Zeit in der Garbage Collection</translation>
    </message>
    <message>
      <source>Time more than the mean</source>
      <translation>Zeit über dem Mittel</translation>
    </message>
    <message>
      <source>Time travel needs both the log and the removed files. Keep removed files for at least 7 days and the log for no less, and run VACUUM without a shorter RETAIN.</source>
      <translation>Zeitreisen brauchen das Log und die entfernten Dateien. Bewahren Sie entfernte Dateien mindestens 7 Tage und das Log nicht kürzer auf, und führen Sie VACUUM ohne kürzeres RETAIN aus.</translation>
    </message>
    <message>
      <source>Time with no stage</source>
      <translation>Zeit ohne Stage</translation>
    </message>
    <message>
      <source>Timeouts go from %1 to %2.</source>
      <translation>Die Zahl der Timeouts ändert sich von %1 auf %2.</translation>
    </message>
    <message>
      <source>Times are in %1.</source>
      <translation>Zeiten sind in %1 angegeben.</translation>
    </message>
    <message>
      <source>Times computed</source>
      <translation>Anzahl der Berechnungen</translation>
    </message>
    <message>
      <source>Tiny partitions, to fail</source>
      <translation>Winzige Partitionen, für ein Problem</translation>
    </message>
    <message>
      <source>Tiny partitions, to warn</source>
      <translation>Winzige Partitionen, für eine Warnung</translation>
    </message>
    <message>
      <source>To infer a schema, %1 read %2 in stage %3, which took %4.</source>
      <translation>Um ein Schema abzuleiten, las %1 %2 in Stage %3, was %4 dauerte.</translation>
    </message>
    <message>
      <source>Too early</source>
      <translation>Zu früh</translation>
    </message>
    <message>
      <source>Too few tasks</source>
      <translation>Zu wenige Tasks</translation>
    </message>
    <message>
      <source>Too few writes to tell since the feed was turned on: %1, and no edit.</source>
      <translation>Seit dem Einschalten des Feeds zu wenige Schreibvorgänge für ein Ergebnis: %1, und keine Änderung.</translation>
    </message>
    <message>
      <source>Too many manifests</source>
      <translation>Zu viele Manifeste</translation>
    </message>
    <message>
      <source>Too many partitions</source>
      <translation>Zu viele Partitionen</translation>
    </message>
    <message>
      <source>Too many partitions (100K)</source>
      <translation>Zu viele Partitionen (100.000)</translation>
    </message>
    <message>
      <source>Too many partitions (30K)</source>
      <translation>Zu viele Partitionen (30.000)</translation>
    </message>
    <message>
      <source>Too many partitions (50K)</source>
      <translation>Zu viele Partitionen (50.000)</translation>
    </message>
    <message>
      <source>Too many tasks</source>
      <translation>Zu viele Tasks</translation>
    </message>
    <message>
      <source>Too much data was sent to the driver, by a collect or a broadcast. Aggregate or write on the cluster, and broadcast only small tables.</source>
      <translation>Durch ein collect oder einen Broadcast wurden zu viele Daten an den Driver gesendet. Aggregieren oder schreiben Sie im Cluster, und verteilen Sie nur kleine Tabellen per Broadcast.</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>Summen</translation>
    </message>
    <message>
      <source>Touch fewer partitions and files in one statement, and refresh single partitions in place of whole tables. Check the load of the catalog server and the metastore.</source>
      <translation>Bearbeiten Sie je Anweisung weniger Partitionen und Dateien, und aktualisieren Sie einzelne Partitionen statt ganzer Tabellen. Prüfen Sie die Last des Katalogservers und des Metastores.</translation>
    </message>
    <message>
      <source>Turn on the cluster's autoscaling with a low minimum of workers. Give a shared cluster a short auto-termination, and run scheduled work on a job cluster, which ends with it.</source>
      <translation>Schalten Sie das Autoscaling des Clusters mit einer niedrigen Mindestzahl an Workern ein. Lassen Sie einen gemeinsam genutzten Cluster nach kurzer Zeit automatisch beenden, und führen Sie geplante Arbeit auf einem Job-Cluster aus, der mit ihr endet.</translation>
    </message>
    <message>
      <source>Turn on the platform's autoscaling, or ask for fewer workers.</source>
      <translation>Schalten Sie das Autoscaling der Plattform ein, oder fordern Sie weniger Worker an.</translation>
    </message>
    <message>
      <source>Turn the feed off if nothing reads it.</source>
      <translation>Schalten Sie den Feed aus, wenn ihn nichts liest.</translation>
    </message>
    <message>
      <source>Turn the feed on, so that other jobs can read only what changed.</source>
      <translation>Schalten Sie den Feed ein, damit andere Jobs nur das Geänderte lesen können.</translation>
    </message>
    <message>
      <source>Twice the cores (%1 in place of %2): %3, %4.</source>
      <translation>Doppelt so viele Kerne (%1 statt %2): %3, %4.</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Typ</translation>
    </message>
    <message>
      <source>Under %1</source>
      <translation>Unter %1</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Unbekannt</translation>
    </message>
    <message>
      <source>Unknown: %1.</source>
      <translation>Unbekannt: %1.</translation>
    </message>
    <message>
      <source>Unreachable MERGE clause</source>
      <translation>Unerreichbare MERGE-Klausel</translation>
    </message>
    <message>
      <source>Unsafe retention</source>
      <translation>Unsichere Aufbewahrung</translation>
    </message>
    <message>
      <source>Unsupported UPDATE or DELETE</source>
      <translation>UPDATE oder DELETE nicht unterstützt</translation>
    </message>
    <message>
      <source>Until it is repaired, let Spark keep tasks off hosts on which they fail.</source>
      <translation>Lassen Sie Spark bis zur Reparatur Tasks von Hosts fernhalten, auf denen sie fehlschlagen.</translation>
    </message>
    <message>
      <source>Up to 5 tasks: multiple of the others' median</source>
      <translation>Bis 5 Tasks: Vielfaches des Medians der anderen</translation>
    </message>
    <message>
      <source>Up to that run, %1 was %2. Set it again.</source>
      <translation>Bis zu diesem Lauf stand %1 auf %2. Setzen Sie diesen Wert wieder.</translation>
    </message>
    <message>
      <source>Updated</source>
      <translation>Geändert</translation>
    </message>
    <message>
      <source>Updating the catalog and the metastore took %1, %2 of the statement's time.</source>
      <translation>Das Aktualisieren von Katalog und Metastore dauerte %1, %2 der Zeit der Anweisung.</translation>
    </message>
    <message>
      <source>Use %1 reducers in place of %2.</source>
      <translation>Verwenden Sie %1 Reducer statt %2.</translation>
    </message>
    <message>
      <source>Use %1 shuffle partitions in place of %2.</source>
      <translation>Verwenden Sie %1 Shuffle-Partitionen statt %2.</translation>
    </message>
    <message>
      <source>Use as many partitions as the data needs, or let adaptive execution merge them.</source>
      <translation>Verwenden Sie so viele Partitionen, wie die Daten brauchen, oder lassen Sie sie von der adaptiven Ausführung zusammenlegen.</translation>
    </message>
    <message>
      <source>Use built-in functions, or a vectorised UDF.</source>
      <translation>Verwenden Sie eingebaute Funktionen oder eine vektorisierte UDF.</translation>
    </message>
    <message>
      <source>Use smaller splits, and files of even size in a format that can be split.</source>
      <translation>Verwenden Sie kleinere Splits und gleich große Dateien in einem teilbaren Format.</translation>
    </message>
    <message>
      <source>Used</source>
      <translation>Genutzt</translation>
    </message>
    <message>
      <source>User</source>
      <translation>Benutzer</translation>
    </message>
    <message>
      <source>Usual duration of those jobs</source>
      <translation>Übliche Dauer dieser Jobs</translation>
    </message>
    <message>
      <source>VACUUM dropped change files that were still within retention, of versions: %1.</source>
      <translation>VACUUM hat Änderungsdateien innerhalb der Aufbewahrung gelöscht, aus den Versionen: %1.</translation>
    </message>
    <message>
      <source>VACUUM due</source>
      <translation>VACUUM fällig</translation>
    </message>
    <message>
      <source>VACUUM has dropped the change files of versions: %1.</source>
      <translation>VACUUM hat die Änderungsdateien dieser Versionen gelöscht: %1.</translation>
    </message>
    <message>
      <source>VACUUM would also delete the change data feed of these versions for good: %1. Run it only once every reader of the feed has passed them.</source>
      <translation>VACUUM würde auch den Change Data Feed dieser Versionen endgültig löschen: %1. Führen Sie es erst aus, wenn jeder Leser des Feeds sie hinter sich hat.</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>Version</translation>
    </message>
    <message>
      <source>Version %1 cannot be opened, so version %2 is shown. %3</source>
      <translation>Version %1 lässt sich nicht öffnen, daher wird Version %2 gezeigt. %3</translation>
    </message>
    <message>
      <source>Version %1 cannot be rebuilt, as earlier commits are missing.</source>
      <translation>Version %1 lässt sich nicht wiederherstellen, da frühere Commits fehlen.</translation>
    </message>
    <message>
      <source>Version %1 is no longer in the log, which starts at %2.</source>
      <translation>Version %1 steht nicht mehr im Log, das bei %2 beginnt.</translation>
    </message>
    <message>
      <source>Version %1 · files: %2 · %3</source>
      <translation>Version %1 · Dateien: %2 · %3</translation>
    </message>
    <message>
      <source>Versions: %1.</source>
      <translation>Versionen: %1.</translation>
    </message>
    <message>
      <source>Very long WHERE clause</source>
      <translation>Sehr lange WHERE-Klausel</translation>
    </message>
    <message>
      <source>Wait</source>
      <translation>Wartezeit</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>Warten</translation>
    </message>
    <message>
      <source>Waiting for admission</source>
      <translation>Warten auf Zulassung</translation>
    </message>
    <message>
      <source>Warning</source>
      <translation>Warnung</translation>
    </message>
    <message>
      <source>Warns at the lowest operator that returned far fewer rows than the planner expected, unless a LIMIT stopped it.</source>
      <translation>Warnt beim untersten Operator, der weit weniger Zeilen lieferte als vom Planer erwartet, sofern ihn kein LIMIT stoppte.</translation>
    </message>
    <message>
      <source>Warns at the lowest operator that returned far more rows than the planner expected, and fails if the operator that took them cost much of the query's time.</source>
      <translation>Warnt beim untersten Operator, der weit mehr Zeilen lieferte als vom Planer erwartet, und schlägt fehl, wenn der empfangende Operator einen großen Teil der Abfragezeit kostete.</translation>
    </message>
    <message>
      <source>Warns if VACUUM has dropped change files or will at its next run, and fails if it dropped some that were still within the table's retention.</source>
      <translation>Warnt, wenn VACUUM Änderungsdateien gelöscht hat oder beim nächsten Lauf löscht, und schlägt fehl, wenn gelöschte noch innerhalb der Aufbewahrung der Tabelle lagen.</translation>
    </message>
    <message>
      <source>Warns if a commit removes data, which stops a streaming reader. It fails if that commit also adds data, the change data feed is off, and a stream writes the table.</source>
      <translation>Warnt, wenn ein Commit Daten entfernt, was einen Streaming-Leser anhält. Schlägt fehl, wenn dieser Commit auch Daten hinzufügt, der Change Data Feed aus ist und ein Stream die Tabelle schreibt.</translation>
    </message>
    <message>
      <source>Warns if any live file has no statistics, and fails if a large share has none. Queries cannot skip such files.</source>
      <translation>Warnt, wenn eine aktive Datei keine Statistiken hat, und schlägt fehl, wenn sie einem großen Anteil fehlen. Abfragen können solche Dateien nicht überspringen.</translation>
    </message>
    <message>
      <source>Warns if numbers or dates come after the columns that get statistics, or if long strings are among those. It fails for both, or if a query filters on a column without statistics.</source>
      <translation>Warnt, wenn Zahlen oder Datumswerte hinter den Spalten mit Statistiken stehen oder lange Zeichenketten unter diesen sind. Schlägt fehl, wenn beides zutrifft oder eine Abfrage nach einer Spalte ohne Statistiken filtert.</translation>
    </message>
    <message>
      <source>Warns if one Databricks application scans the table repeatedly with the disk cache off, and fails if it also reads a lot.</source>
      <translation>Warnt, wenn eine Databricks-Anwendung die Tabelle wiederholt ohne Disk-Cache liest, und schlägt fehl, wenn sie dabei viel liest.</translation>
    </message>
    <message>
      <source>Warns if removed files are kept briefly, if only the log's retention was raised, or if either property is misspelt. It fails if files are kept very briefly, or longer than the log.</source>
      <translation>Warnt, wenn entfernte Dateien kurz aufbewahrt werden, nur die Aufbewahrung des Logs erhöht wurde oder eine der Eigenschaften falsch geschrieben ist. Schlägt fehl, wenn Dateien sehr kurz oder länger als das Log aufbewahrt werden.</translation>
    </message>
    <message>
      <source>Warns if removed files are long past retention with no VACUUM recorded since, and fails if they are large beside the table. Ages are counted from the newest commit.</source>
      <translation>Warnt, wenn die Aufbewahrung entfernter Dateien lange abgelaufen und seither kein VACUUM verzeichnet ist, und schlägt fehl, wenn sie im Vergleich zur Tabelle groß sind. Das Alter zählt ab dem neuesten Commit.</translation>
    </message>
    <message>
      <source>Warns if snapshots that no branch or tag keeps are long past retention. It fails if they are very many, or keep files that are large beside the table. Ages are counted from the table's last change.</source>
      <translation>Warnt, wenn die Aufbewahrung von Snapshots, die kein Branch oder Tag hält, lange abgelaufen ist. Die Prüfung ist nicht bestanden, wenn es sehr viele sind oder sie Dateien halten, die im Vergleich zur Tabelle groß sind. Das Alter zählt ab der letzten Änderung der Tabelle.</translation>
    </message>
    <message>
      <source>Warns if the feed is off and several edits each changed a small share of the rows. It never fails.</source>
      <translation>Warnt, wenn der Feed aus ist und mehrere Änderungen je einen kleinen Teil der Zeilen betrafen. Schlägt nie fehl.</translation>
    </message>
    <message>
      <source>Warns if the feed is on and many commits have written data since, but none changed or removed rows. It never fails: the log cannot show who reads the feed.</source>
      <translation>Warnt, wenn der Feed an ist und seither viele Commits Daten schrieben, aber keiner Zeilen änderte oder entfernte. Schlägt nie fehl: Das Log zeigt nicht, wer den Feed liest.</translation>
    </message>
    <message>
      <source>Warns when Impala reported a warning, or did not know which disks hold a table's files.</source>
      <translation>Warnt, wenn Impala eine Warnung meldete oder nicht wusste, auf welchen Platten die Dateien einer Tabelle liegen.</translation>
    </message>
    <message>
      <source>Warns when Impala waited for the client to fetch or close for much of the time, and fails if that is also long.</source>
      <translation>Warnt, wenn Impala einen großen Teil der Zeit auf das Abrufen oder Schließen durch den Client wartete, und schlägt fehl, wenn das auch lange dauerte.</translation>
    </message>
    <message>
      <source>Warns when Spark called a Python function once for each row, and fails if that cost much of the query's time.</source>
      <translation>Warnt, wenn Spark eine Python-Funktion für jede Zeile einzeln aufrief, und schlägt fehl, wenn das einen großen Teil der Abfragezeit kostete.</translation>
    </message>
    <message>
      <source>Warns when a hash join probed few rows a second, and fails if that cost much time.</source>
      <translation>Warnt, wenn ein Hash-Join wenige Zeilen pro Sekunde abglich, und schlägt fehl, wenn das viel Zeit kostete.</translation>
    </message>
    <message>
      <source>Warns when a host used far more memory than the planner expected.</source>
      <translation>Warnt, wenn ein Host weit mehr Speicher brauchte als vom Planer erwartet.</translation>
    </message>
    <message>
      <source>Warns when a join copied a large input to every host, and fails if that cost much of the query's time or made it fail. Impala goes by rows, and Spark by bytes.</source>
      <translation>Warnt, wenn ein Join eine große Eingabe auf jeden Host kopierte, und schlägt fehl, wenn das einen großen Teil der Abfragezeit kostete oder die Abfrage scheitern ließ. Bei Impala zählen Zeilen, bei Spark Bytes.</translation>
    </message>
    <message>
      <source>Warns when a join held a large input in memory and streamed a smaller one, and fails if that cost much of the query's time.</source>
      <translation>Warnt, wenn ein Join eine große Eingabe im Speicher hielt und eine kleinere durchlaufen ließ, und schlägt fehl, wenn das einen großen Teil der Abfragezeit kostete.</translation>
    </message>
    <message>
      <source>Warns when a join returned many times the rows of its larger input, and fails if that cost much of the query's time. A Spark query passes if that took little.</source>
      <translation>Warnt, wenn ein Join ein Vielfaches der Zeilen seiner größeren Eingabe lieferte, und schlägt fehl, wenn das einen großen Teil der Abfragezeit kostete. Eine Spark-Abfrage besteht, wenn es wenig Zeit kostete.</translation>
    </message>
    <message>
      <source>Warns when a join shuffled a large side although its other side is small enough to broadcast, and fails if that cost much of the query's time.</source>
      <translation>Warnt, wenn ein Join eine große Seite per Shuffle verteilte, obwohl die andere klein genug für einen Broadcast ist, und schlägt fehl, wenn das einen großen Teil der Abfragezeit kostete.</translation>
    </message>
    <message>
      <source>Warns when a join with no equality compared very many pairs of rows, and fails if that cost much of the query's time.</source>
      <translation>Warnt, wenn ein Join ohne Gleichheit sehr viele Zeilenpaare verglich, und schlägt fehl, wenn das einen großen Teil der Abfragezeit kostete.</translation>
    </message>
    <message>
      <source>Warns when a query log says that a query spilled to disk, and fails if its largest operator took much of the query's time. A profile has a check for each operator instead.</source>
      <translation>Warnt, wenn eine Abfrage laut Abfrage-Log auf die Platte ausgelagert hat, und schlägt fehl, wenn ihr größter Operator einen großen Teil ihrer Zeit brauchte. Ein Profil hat stattdessen eine Prüfung für jeden Operator.</translation>
    </message>
    <message>
      <source>Warns when a query wrote many small files, and fails if that took much of its time. A Spark query passes if that took little.</source>
      <translation>Warnt, wenn eine Abfrage viele kleine Dateien schrieb, und schlägt fehl, wenn das einen großen Teil ihrer Zeit kostete. Eine Spark-Abfrage besteht, wenn es wenig Zeit kostete.</translation>
    </message>
    <message>
      <source>Warns when a scan covers many small files, and fails if opening them took much of the query's time. A Spark query passes if that took little.</source>
      <translation>Warnt, wenn ein Scan viele kleine Dateien umfasst, und schlägt fehl, wenn ihr Öffnen einen großen Teil der Abfragezeit kostete. Eine Spark-Abfrage besteht, wenn es wenig Zeit kostete.</translation>
    </message>
    <message>
      <source>Warns when a scan of HDFS read much of its data from other hosts, and fails if that took much of the query's time.</source>
      <translation>Warnt, wenn ein HDFS-Scan viele seiner Daten von anderen Hosts las, und schlägt fehl, wenn das einen großen Teil der Abfragezeit kostete.</translation>
    </message>
    <message>
      <source>Warns when a scan of Kudu read few rows a second, its wait for runtime filters aside, and fails if that cost much time.</source>
      <translation>Warnt, wenn ein Kudu-Scan, vom Warten auf Laufzeitfilter abgesehen, wenige Zeilen pro Sekunde las, und schlägt fehl, wenn das viel Zeit kostete.</translation>
    </message>
    <message>
      <source>Warns when a scan read few rows a second, its wait for runtime filters aside, and fails if that cost much time.</source>
      <translation>Warnt, wenn ein Scan wenige Zeilen pro Sekunde las, das Warten auf Laufzeitfilter abgezogen, und schlägt fehl, wenn das viel Zeit kostete.</translation>
    </message>
    <message>
      <source>Warns when a scan waited for a filter that rejected few rows and no files, and fails if the wait was much of the query's time.</source>
      <translation>Warnt, wenn ein Scan auf einen Filter wartete, der wenige Zeilen und keine Dateien verwarf, und schlägt fehl, wenn das Warten einen großen Teil der Abfragezeit ausmachte.</translation>
    </message>
    <message>
      <source>Warns when a sort took few input rows a second, and fails if that cost much time.</source>
      <translation>Warnt, wenn eine Sortierung wenige Eingabezeilen pro Sekunde verarbeitete, und schlägt fehl, wenn das viel Zeit kostete.</translation>
    </message>
    <message>
      <source>Warns when a sort wrote runs to disk, and fails if the sort took much of the query's time.</source>
      <translation>Warnt, wenn eine Sortierung Teilfolgen auf die Platte auslagerte, und schlägt fehl, wenn sie einen großen Teil der Abfragezeit kostete.</translation>
    </message>
    <message>
      <source>Warns when a streaming aggregation passed on nearly all of many rows, and fails if it took much of the query's time.</source>
      <translation>Warnt, wenn eine Streaming-Aggregation von vielen Zeilen fast alle durchreichte, und schlägt fehl, wenn sie einen großen Teil der Abfragezeit kostete.</translation>
    </message>
    <message>
      <source>Warns when an aggregation took few input rows a second, and fails if that cost much time.</source>
      <translation>Warnt, wenn eine Aggregation wenige Eingabezeilen pro Sekunde verarbeitete, und schlägt fehl, wenn das viel Zeit kostete.</translation>
    </message>
    <message>
      <source>Warns when an exchange carried much data slowly, and fails if that cost much of the query's time.</source>
      <translation>Warnt, wenn ein Exchange viele Daten langsam übertrug, und schlägt fehl, wenn das einen großen Teil der Abfragezeit kostete.</translation>
    </message>
    <message>
      <source>Warns when executors or containers used only a small share of their memory, with no spill and little garbage collection. Fails when the spare memory adds up to much.</source>
      <translation>Warnt, wenn Executors oder Container nur einen kleinen Teil ihres Speichers nutzten, ohne Auslagerung und mit wenig Garbage Collection. Schlägt fehl, wenn insgesamt viel Speicher überschüssig war.</translation>
    </message>
    <message>
      <source>Warns when most tasks on one host took a multiple of their stage's median, allowing for the data that they read. Fails when that lost much task time.</source>
      <translation>Warnt, wenn die meisten Tasks eines Hosts ein Vielfaches des Medians ihrer Stage brauchten, die gelesene Datenmenge berücksichtigt. Schlägt fehl, wenn dadurch viel Task-Zeit verloren ging.</translation>
    </message>
    <message>
      <source>Warns when one fragment's code generation took much of the query's time, and fails if that is also long.</source>
      <translation>Warnt, wenn die Codegenerierung eines Fragments einen großen Teil der Abfragezeit kostete, und schlägt fehl, wenn das auch lange dauerte.</translation>
    </message>
    <message>
      <source>Warns when one host read several times as much of a scan as the others, and fails if the difference is also large.</source>
      <translation>Warnt, wenn ein Host bei einem Scan ein Mehrfaches der anderen las, und schlägt fehl, wenn der Unterschied auch groß ist.</translation>
    </message>
    <message>
      <source>Warns when one instance of an operator took far longer than the mean, and fails if that cost much of the query's time.</source>
      <translation>Warnt, wenn eine Instanz eines Operators weit länger brauchte als das Mittel, und schlägt fehl, wenn das einen großen Teil der Abfragezeit kostete.</translation>
    </message>
    <message>
      <source>Warns when planning took much of the query's time, and fails if that is also long.</source>
      <translation>Warnt, wenn die Planung einen großen Teil der Abfragezeit kostete, und schlägt fehl, wenn das auch lange dauerte.</translation>
    </message>
    <message>
      <source>Warns when preparing rows for the client, waits aside, took much of the query's time, and fails if that is also long.</source>
      <translation>Warnt, wenn das Aufbereiten der Zeilen für den Client ohne Wartezeiten einen großen Teil der Abfragezeit kostete, und schlägt fehl, wenn das auch lange dauerte.</translation>
    </message>
    <message>
      <source>Warns when tasks failed on one host at a multiple of the other hosts' rate, and fails when a large share of its attempts did. Lost executors and failed fetches do not count.</source>
      <translation>Warnt, wenn Tasks auf einem Host um ein Vielfaches häufiger fehlschlugen als auf den anderen, und schlägt fehl, wenn es einen großen Anteil seiner Versuche traf. Verlorene Executors und fehlgeschlagene Abrufe zählen nicht.</translation>
    </message>
    <message>
      <source>Warns when the planner's estimate, or MEM_LIMIT if it was set, is far more memory than any host used, and fails if the query queued long for that memory.</source>
      <translation>Warnt, wenn die Schätzung des Planers oder, falls gesetzt, MEM_LIMIT weit über dem Speicherverbrauch jedes Hosts liegt, und schlägt fehl, wenn die Abfrage lange auf diesen Speicher wartete.</translation>
    </message>
    <message>
      <source>Warns when writing to Kudu took longer than expected by a large share of the query's time, and fails if that is also long.</source>
      <translation>Warnt, wenn das Schreiben in Kudu um einen großen Teil der Abfragezeit länger dauerte als erwartet, und schlägt fehl, wenn diese Zeit zudem lang ist.</translation>
    </message>
    <message>
      <source>Warns when writing took longer than expected by a large share of the query's time, and fails if that is also long.</source>
      <translation>Warnt, wenn das Schreiben um einen großen Teil der Abfragezeit länger dauerte als erwartet, und schlägt fehl, wenn das auch lange ist.</translation>
    </message>
    <message>
      <source>Warns, then fails, as delete files and deletion vectors hide a growing share of the stored rows, or as the number of delete files grows.</source>
      <translation>Warnt zunächst und ist dann nicht bestanden, wenn Löschdateien und Deletion Vectors einen wachsenden Anteil der gespeicherten Zeilen verbergen oder die Zahl der Löschdateien wächst.</translation>
    </message>
    <message>
      <source>Warns, then fails, as deletion vectors hide a growing share of the stored rows. Without them, it warns if edits keep rewriting whole files for a few rows, and fails if those are large.</source>
      <translation>Warnt und schlägt dann fehl, je mehr der gespeicherten Zeilen Deletion Vectors verbergen. Ohne diese warnt die Prüfung, wenn Änderungen immer wieder ganze Dateien für wenige Zeilen neu schreiben, und schlägt fehl, wenn diese groß sind.</translation>
    </message>
    <message>
      <source>Warns, then fails, as the number of partitions grows while the median one is tiny. It also fails for a very large number of any size.</source>
      <translation>Warnt und schlägt dann fehl, wenn die Zahl der Partitionen wächst und ihr Median winzig ist. Schlägt auch bei sehr vielen Partitionen jeder Größe fehl.</translation>
    </message>
    <message>
      <source>Wasted</source>
      <translation>Verschwendet</translation>
    </message>
    <message>
      <source>Week %1, %2</source>
      <translation>KW %1/%2</translation>
    </message>
    <message>
      <source>What came from standard input cannot be read again. Import it with --encoding.</source>
      <translation>Was von der Standardeingabe kam, lässt sich nicht erneut lesen. Importieren Sie es mit --encoding.</translation>
    </message>
    <message>
      <source>What changed when it began</source>
      <translation>Was sich zu Beginn geändert hat</translation>
    </message>
    <message>
      <source>What changed with it</source>
      <translation>Was sich zugleich geändert hat</translation>
    </message>
    <message>
      <source>What if it had other cores? Estimates from a replay of its tasks</source>
      <translation>Was wäre mit einer anderen Kernzahl? Schätzungen aus dem Nachspielen der Tasks</translation>
    </message>
    <message>
      <source>What it has made slower</source>
      <translation>Was dadurch langsamer wurde</translation>
    </message>
    <message>
      <source>What the batches took beyond their earlier pace, if their input did not grow.</source>
      <translation>Die Zeit, die die Batches über ihre frühere Dauer hinaus brauchten, sofern ihre Eingabe nicht wuchs.</translation>
    </message>
    <message>
      <source>What the batches took beyond their earlier pace, or the time needed to clear the new backlog.</source>
      <translation>Die Zeit, die die Batches über ihre frühere Dauer hinaus brauchten, oder die Zeit zum Abbau des neuen Rückstands.</translation>
    </message>
    <message>
      <source>What the surplus tasks take with nothing to do, as a share of their stages' wall time.</source>
      <translation>Die Zeit, die die überzähligen Tasks ohne Arbeit brauchen, als Anteil an der verstrichenen Zeit ihrer Stages.</translation>
    </message>
    <message>
      <source>What to do</source>
      <translation>Was zu tun ist</translation>
    </message>
    <message>
      <source>What to fix first</source>
      <translation>Was zuerst zu beheben ist</translation>
    </message>
    <message>
      <source>What was different</source>
      <translation>Was anders war</translation>
    </message>
    <message>
      <source>What was read would fit in %1 files.</source>
      <translation>Das Gelesene würde in %1 Dateien passen.</translation>
    </message>
    <message>
      <source>What was read would fit in one file.</source>
      <translation>Das Gelesene würde in eine Datei passen.</translation>
    </message>
    <message>
      <source>Whatever was cached fit and was read again.</source>
      <translation>Alles Zwischengespeicherte passte in den Cache und wurde erneut gelesen.</translation>
    </message>
    <message>
      <source>Whatever was cached was read again, but the log does not show whether it fit. Set spark.eventLog.logBlockUpdates.enabled=true to record that.</source>
      <translation>Alles Zwischengespeicherte wurde erneut gelesen, doch das Log zeigt nicht, ob es in den Cache passte. Setzen Sie spark.eventLog.logBlockUpdates.enabled=true, um das aufzuzeichnen.</translation>
    </message>
    <message>
      <source>Where the time went</source>
      <translation>Wo die Zeit blieb</translation>
    </message>
    <message>
      <source>Where the time went, in a run of %1</source>
      <translation>Wohin die Zeit ging, in einem Lauf von %1</translation>
    </message>
    <message>
      <source>Where: %1</source>
      <translation>Wo: %1</translation>
    </message>
    <message>
      <source>While queries waited, %3 runs of the statement of query %1 held the most of the pool: %2.</source>
      <translation>Während Abfragen warteten, belegten %3 Läufe der Anweisung von Abfrage %1 den größten Teil des Pools: %2.</translation>
    </message>
    <message>
      <source>While queries waited, query %1 held the most of the pool: %2.</source>
      <translation>Während Abfragen warteten, belegte Abfrage %1 den größten Teil des Pools: %2.</translation>
    </message>
    <message>
      <source>With deletion vectors an edit marks rows as gone instead of rewriting their files. Turning them on locks out readers that do not support them.</source>
      <translation>Mit Deletion Vectors markiert eine Änderung Zeilen als gelöscht, statt ihre Dateien neu zu schreiben. Das Einschalten sperrt Leser aus, die sie nicht unterstützen.</translation>
    </message>
    <message>
      <source>With others, these slow runs filled %1 and kept %2 waiting.</source>
      <translation>Zusammen mit anderen füllten diese langsamen Läufe %1 und ließen %2 warten.</translation>
    </message>
    <message>
      <source>With so short a period, VACUUM can delete files that running jobs still need.</source>
      <translation>Bei so kurzer Frist kann VACUUM Dateien löschen, die laufende Jobs noch brauchen.</translation>
    </message>
    <message>
      <source>With that run, %1 changed from %2 to %3. Put it back.</source>
      <translation>Mit diesem Lauf änderte sich %1 von %2 auf %3. Stellen Sie den alten Wert wieder her.</translation>
    </message>
    <message>
      <source>With that run, %1 was set to %2. Remove it again.</source>
      <translation>Mit diesem Lauf wurde %1 auf %2 gesetzt. Entfernen Sie die Einstellung wieder.</translation>
    </message>
    <message>
      <source>With the distinct values of the columns of %1, these checks would run: %2.</source>
      <translation>Mit der Zahl verschiedener Werte der Spalten von %1 liefen diese Prüfungen: %2.</translation>
    </message>
    <message>
      <source>With the long waits of its other stages, that makes %1.</source>
      <translation>Mit den langen Wartezeiten seiner anderen Stages ergibt das %1.</translation>
    </message>
    <message>
      <source>With the number of partitions of %1, these checks would run: %2.</source>
      <translation>Mit der Zahl der Partitionen von %1 liefen diese Prüfungen: %2.</translation>
    </message>
    <message>
      <source>With the partition columns of %1, these checks would run: %2.</source>
      <translation>Mit den Partitionsspalten von %1 liefen diese Prüfungen: %2.</translation>
    </message>
    <message>
      <source>With the rows or bytes of %1, these checks would run: %2.</source>
      <translation>Mit den Zeilen oder Bytes von %1 liefen diese Prüfungen: %2.</translation>
    </message>
    <message>
      <source>Without a MEM_LIMIT, admission control reserves the estimate and keeps other queries waiting. Set one near the peak.</source>
      <translation>Ohne MEM_LIMIT reserviert die Zulassungssteuerung die Schätzung und lässt andere Abfragen warten. Setzen Sie eines nahe dem Spitzenwert.</translation>
    </message>
    <message>
      <source>Without a MEM_LIMIT, admission control reserves the estimate. Set one a little above the peak.</source>
      <translation>Ohne MEM_LIMIT reserviert die Zulassungssteuerung die Schätzung. Setzen Sie eines knapp über dem Spitzenwert.</translation>
    </message>
    <message>
      <source>Without a MEM_LIMIT, admission control reserves too little and hosts can run out. Set one above the peak.</source>
      <translation>Ohne MEM_LIMIT reserviert die Zulassungssteuerung zu wenig, und Hosts kann der Speicher ausgehen. Setzen Sie eines über dem Spitzenwert.</translation>
    </message>
    <message>
      <source>Work it out once while loading and store it as a column, or keep the mapping in a lookup table.</source>
      <translation>Berechnen Sie es einmal beim Laden und speichern Sie es als Spalte, oder halten Sie die Zuordnung in einer Nachschlagetabelle.</translation>
    </message>
    <message>
      <source>Workload report</source>
      <translation>Workload-Bericht</translation>
    </message>
    <message>
      <source>Worst overrun</source>
      <translation>Größter Verzug</translation>
    </message>
    <message>
      <source>Wrap the DataFrame of %1 in broadcast() where it is joined.</source>
      <translation>Umschließen Sie den DataFrame von %1 im Join mit broadcast().</translation>
    </message>
    <message>
      <source>Write %1 with Spark's built-in functions, or as a join if it looks values up. If it needs Python, make it a pandas_udf, which takes a batch of rows.</source>
      <translation>Schreiben Sie %1 mit den eingebauten Funktionen von Spark oder, falls Werte nachgeschlagen werden, als Join. Ist Python nötig, machen Sie daraus eine pandas_udf, die viele Zeilen auf einmal erhält.</translation>
    </message>
    <message>
      <source>Write &lt; or &gt; and a number, as in %1.</source>
      <translation>Schreiben Sie &lt; oder &gt; und eine Zahl, etwa %1.</translation>
    </message>
    <message>
      <source>Write &lt; or &gt;, a number and its unit (%1), as in %2.</source>
      <translation>Schreiben Sie &lt; oder &gt;, eine Zahl und ihre Einheit (%1), etwa %2.</translation>
    </message>
    <message>
      <source>Write a day as in day:2026-04-03 or day:2026-04-01..2026-04-07.</source>
      <translation>Schreiben Sie einen Tag wie in day:2026-04-03 oder day:2026-04-01..2026-04-07.</translation>
    </message>
    <message>
      <source>Write a name right after “%1:”, with no space.</source>
      <translation>Schreiben Sie einen Namen direkt hinter „%1:“, ohne Leerzeichen.</translation>
    </message>
    <message>
      <source>Write fewer columns, and simplify the expressions that fill them.</source>
      <translation>Schreiben Sie weniger Spalten und vereinfachen Sie die Ausdrücke, die sie füllen.</translation>
    </message>
    <message>
      <source>Write hours from 0 to 24, as in hour:9-10 or hour:22:30-6.</source>
      <translation>Schreiben Sie Stunden von 0 bis 24, etwa hour:9-10 oder hour:22:30-6.</translation>
    </message>
    <message>
      <source>Write the input as %1 files or more, or with smaller row groups. Until then, call repartition(%2) straight after the read.</source>
      <translation>Schreiben Sie die Eingabe in mindestens %1 Dateien oder mit kleineren Row Groups. Rufen Sie bis dahin direkt nach dem Lesen repartition(%2) auf.</translation>
    </message>
    <message>
      <source>Write the larger input first, and add STRAIGHT_JOIN after SELECT.</source>
      <translation>Schreiben Sie die größere Eingabe zuerst, und ergänzen Sie STRAIGHT_JOIN nach SELECT.</translation>
    </message>
    <message>
      <source>Write the repeated view once, in a WITH clause or a temporary table.</source>
      <translation>Schreiben Sie die wiederholte View nur einmal, in einer WITH-Klausel oder einer temporären Tabelle.</translation>
    </message>
    <message>
      <source>Write the table in more files, of even size.</source>
      <translation>Schreiben Sie die Tabelle in mehr Dateien gleicher Größe.</translation>
    </message>
    <message>
      <source>Writing %1 rows to Kudu took %2, where %3 was expected.</source>
      <translation>Das Schreiben von %1 Zeilen in Kudu dauerte %2 statt der erwarteten %3.</translation>
    </message>
    <message>
      <source>Writing %1 took %2, where %3 was expected.</source>
      <translation>Das Schreiben von %1 dauerte %2 statt der erwarteten %3.</translation>
    </message>
    <message>
      <source>XML with a DTD or entities is refused. Hadoop writes neither.</source>
      <translation>XML mit DTD oder Entitäten wird abgelehnt. Hadoop schreibt beides nicht.</translation>
    </message>
    <message>
      <source>You have no permission to read it.</source>
      <translation>Ihnen fehlt die Leseberechtigung.</translation>
    </message>
    <message>
      <source>Your own title, customer and summary are left out, as they may hold names.</source>
      <translation>Ihre eigenen Angaben zu Titel, Kunde und Zusammenfassung entfallen, da sie Namen enthalten können.</translation>
    </message>
    <message>
      <source>a call to Spark</source>
      <translation>Spark-Aufruf</translation>
    </message>
    <message>
      <source>a name</source>
      <translation>ein Name</translation>
    </message>
    <message>
      <source>a query</source>
      <translation>eine Abfrage</translation>
    </message>
    <message>
      <source>a query on %1</source>
      <translation>eine Abfrage auf %1</translation>
    </message>
    <message>
      <source>a query on %1 and other tables</source>
      <translation>eine Abfrage auf %1 und weitere Tabellen</translation>
    </message>
    <message>
      <source>a recurring query</source>
      <translation>eine wiederkehrende Abfrage</translation>
    </message>
    <message>
      <source>a statement</source>
      <translation>eine Anweisung</translation>
    </message>
    <message>
      <source>a string</source>
      <translation>eine Zeichenkette</translation>
    </message>
    <message>
      <source>a table name</source>
      <translation>ein Tabellenname</translation>
    </message>
    <message>
      <source>a type</source>
      <translation>ein Typ</translation>
    </message>
    <message>
      <source>a unit of time</source>
      <translation>eine Zeiteinheit</translation>
    </message>
    <message>
      <source>about %1 lost</source>
      <translation>etwa %1 verloren</translation>
    </message>
    <message>
      <source>after %1</source>
      <translation>nach %1</translation>
    </message>
    <message>
      <source>an expression</source>
      <translation>ein Ausdruck</translation>
    </message>
    <message>
      <source>another run</source>
      <translation>ein anderer Lauf</translation>
    </message>
    <message>
      <source>before %1</source>
      <translation>vor %1</translation>
    </message>
    <message>
      <source>by %1 %2</source>
      <translation>bis %1 %2</translation>
    </message>
    <message>
      <source>catalog</source>
      <translation>Katalog</translation>
    </message>
    <message>
      <source>checkpoint</source>
      <translation>Checkpoint</translation>
    </message>
    <message>
      <source>committing offsets</source>
      <translation>Commit der Offsets</translation>
    </message>
    <message>
      <source>data of %1</source>
      <translation>Daten aus %1</translation>
    </message>
    <message>
      <source>database</source>
      <translation>Datenbank</translation>
    </message>
    <message>
      <source>fetching shuffle data</source>
      <translation>Abruf von Shuffle-Daten</translation>
    </message>
    <message>
      <source>finding new input</source>
      <translation>Suche nach neuer Eingabe</translation>
    </message>
    <message>
      <source>garbage collection</source>
      <translation>Garbage Collection</translation>
    </message>
    <message>
      <source>ignoreDeletes is not enough, as data is added in the same commit.</source>
      <translation>ignoreDeletes genügt nicht, da derselbe Commit Daten hinzufügt.</translation>
    </message>
    <message>
      <source>line %1, column %2</source>
      <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
      <source>more</source>
      <translation>mehr</translation>
    </message>
    <message>
      <source>net</source>
      <translation>netto</translation>
    </message>
    <message>
      <source>no error was recorded</source>
      <translation>kein Fehler aufgezeichnet</translation>
    </message>
    <message>
      <source>not %1</source>
      <translation>nicht %1</translation>
    </message>
    <message>
      <source>over %1</source>
      <translation>über %1</translation>
    </message>
    <message>
      <source>planning</source>
      <translation>Planung</translation>
    </message>
    <message>
      <source>plumbline-pdf could not make the PDF: %1</source>
      <translation>plumbline-pdf konnte das PDF nicht erstellen: %1</translation>
    </message>
    <message>
      <source>processing</source>
      <translation>Verarbeitung</translation>
    </message>
    <message>
      <source>scan %1</source>
      <translation>Scan von %1</translation>
    </message>
    <message>
      <source>stage %1</source>
      <translation>Stage %1</translation>
    </message>
    <message>
      <source>stage %1 (%2)</source>
      <translation>Stage %1 (%2)</translation>
    </message>
    <message>
      <source>starting and ending tasks</source>
      <translation>Starten und Beenden von Tasks</translation>
    </message>
    <message>
      <source>the end of the statement</source>
      <translation>das Ende der Anweisung</translation>
    </message>
    <message>
      <source>the history of %1 tables</source>
      <translation>den Verlauf von %1 Tabellen</translation>
    </message>
    <message>
      <source>the history of 1 table</source>
      <translation>den Verlauf von 1 Tabelle</translation>
    </message>
    <message>
      <source>the median of %1 over %2 earlier runs</source>
      <translation>der Median von %1 aus %2 früheren Läufen</translation>
    </message>
    <message>
      <source>the pinned baseline of %1 (%2 runs)</source>
      <translation>die fixierte Baseline von %1 (%2 Läufe)</translation>
    </message>
    <message>
      <source>the pinned baseline of %1 (1 run)</source>
      <translation>die fixierte Baseline von %1 (1 Lauf)</translation>
    </message>
    <message>
      <source>the same cost</source>
      <translation>gleiche Kosten</translation>
    </message>
    <message>
      <source>the same duration</source>
      <translation>gleiche Dauer</translation>
    </message>
    <message>
      <source>the table's name</source>
      <translation>Name der Tabelle</translation>
    </message>
    <message>
      <source>the table's path</source>
      <translation>Pfad der Tabelle</translation>
    </message>
    <message>
      <source>under %1</source>
      <translation>unter %1</translation>
    </message>
    <message>
      <source>unset</source>
      <translation>nicht gesetzt</translation>
    </message>
    <message>
      <source>up to %1</source>
      <translation>bis %1</translation>
    </message>
    <message>
      <source>waiting off the CPU, as for storage</source>
      <translation>Warten ohne CPU-Nutzung, etwa auf den Datenspeicher</translation>
    </message>
    <message>
      <source>within %1</source>
      <translation>binnen %1</translation>
    </message>
    <message>
      <source>write</source>
      <translation>Schreiben</translation>
    </message>
    <message>
      <source>write %1</source>
      <translation>Schreiben von %1</translation>
    </message>
    <message>
      <source>writing %1</source>
      <translation>Schreiben von %1</translation>
    </message>
    <message>
      <source>writing %1 from %2</source>
      <translation>Schreiben von %1 aus %2</translation>
    </message>
    <message>
      <source>writing shuffle data</source>
      <translation>Schreiben von Shuffle-Daten</translation>
    </message>
    <message>
      <source>writing the output</source>
      <translation>Schreiben der Ausgabe</translation>
    </message>
    <message>
      <source>writing the rows from %1</source>
      <translation>Schreiben der Zeilen aus %1</translation>
    </message>
    <message>
      <source>yyyy-MM-dd HH:mm</source>
      <translation>dd.MM.yyyy HH:mm</translation>
    </message>
    <message>
      <source>“%1” cannot be “%2”. Did you mean “%3”?</source>
      <translation>„%1“ kann nicht „%2“ sein. Meinten Sie „%3“?</translation>
    </message>
    <message>
      <source>“%1” cannot be “%2”. Type “%1:” to see the choices.</source>
      <translation>„%1“ kann nicht „%2“ sein. Geben Sie „%1:“ ein, um die Auswahl zu sehen.</translation>
    </message>
    <message>
      <source>“%1” is not a number. Write “%1:” and a name.</source>
      <translation>„%1“ ist keine Zahl. Schreiben Sie „%1:“ und einen Namen.</translation>
    </message>
  </context>
  <context>
    <name>main</name>
    <message>
      <source>A file, folder or archive to import, or a case to open.</source>
      <translation>Eine Datei, ein Ordner oder ein Archiv zum Importieren oder ein Fall zum Öffnen.</translation>
    </message>
    <message>
      <source>Open the demo, a made-up workload in a case of its own.</source>
      <translation>Öffnet die Demo, eine erfundene Arbeitslast in einem eigenen Fall.</translation>
    </message>
    <message>
      <source>Shows what is slow or broken in a bundle of logs and profiles.</source>
      <translation>Zeigt, was in einem Paket aus Logs und Profilen langsam oder defekt ist.</translation>
    </message>
    <message>
      <source>The case file to use. It is made if it is missing.</source>
      <translation>Die zu verwendende Falldatei. Fehlt sie, wird sie angelegt.</translation>
    </message>
    <message>
      <source>The demo has a case of its own: use --demo alone.</source>
      <translation>Die Demo hat einen eigenen Fall: Verwenden Sie --demo allein.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::ActivityTimeline</name>
    <message>
      <source>%1 started, %2 failed</source>
      <translation>%1 gestartet, %2 fehlgeschlagen</translation>
    </message>
    <message>
      <source>, %1 queued</source>
      <translation>, %1 wartend</translation>
    </message>
    <message>
      <source>At most %1 running, %2 queued</source>
      <translation>Höchstens %1 laufend, %2 wartend</translation>
    </message>
    <message>
      <source>Drag to set the time range.</source>
      <translation>Ziehen Sie, um den Zeitraum festzulegen.</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Fehlgeschlagen</translation>
    </message>
    <message>
      <source>No pool</source>
      <translation>Kein Pool</translation>
    </message>
    <message>
      <source>No queue</source>
      <translation>Keine Warteschlange</translation>
    </message>
    <message>
      <source>Nothing started in this time.</source>
      <translation>In dieser Zeit wurde nichts gestartet.</translation>
    </message>
    <message>
      <source>Other pools: %1</source>
      <translation>Weitere Pools: %1</translation>
    </message>
    <message>
      <source>Peak: %1</source>
      <translation>Max. %1</translation>
    </message>
    <message>
      <source>Queued</source>
      <translation>Wartend</translation>
    </message>
    <message>
      <source>Running at once</source>
      <translation>Gleichzeitig</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Gestartet</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>Zeitleiste</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::Banners</name>
    <message>
      <source>%1 of %2 · %3 file</source>
      <translation>%1 von %2 · %3 Datei</translation>
    </message>
    <message>
      <source>%1 of %2 · %3 files</source>
      <translation>%1 von %2 · %3 Dateien</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Cancelling</source>
      <translation>Wird abgebrochen</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <source>Running the checks</source>
      <translation>Prüfungen laufen</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::BarChart</name>
    <message>
      <source>Nothing to show</source>
      <translation>Nichts anzuzeigen</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::CaseActions</name>
    <message>
      <source>%1 already exists, and was left as it is. Choose another name.</source>
      <translation>%1 existiert bereits und blieb unverändert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>%L1 files are cut off or damaged. What was whole in them was kept.</source>
      <translation>%L1 Dateien sind abgeschnitten oder beschädigt. Was darin vollständig war, wurde übernommen.</translation>
    </message>
    <message>
      <source>%L1 files could not be read. The rest were imported.</source>
      <translation>%L1 Dateien konnten nicht gelesen werden. Die übrigen wurden importiert.</translation>
    </message>
    <message>
      <source>1 file could not be read. The rest were imported.</source>
      <translation>1 Datei konnte nicht gelesen werden. Die übrigen wurden importiert.</translation>
    </message>
    <message>
      <source>1 file is cut off or damaged. What was whole in it was kept.</source>
      <translation>1 Datei ist abgeschnitten oder beschädigt. Was darin vollständig war, wurde übernommen.</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>Add to it to compare with its runs, or start a new case to keep them apart.</source>
      <translation>Fügen Sie hinzu, um mit seinen Läufen zu vergleichen, oder beginnen Sie einen neuen Fall, um sie zu trennen.</translation>
    </message>
    <message>
      <source>Cannot write %1: %2</source>
      <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importieren</translation>
    </message>
    <message>
      <source>Import a folder</source>
      <translation>Ordner importieren</translation>
    </message>
    <message>
      <source>Import files</source>
      <translation>Dateien importieren</translation>
    </message>
    <message>
      <source>Importing</source>
      <translation>Import läuft</translation>
    </message>
    <message>
      <source>Making up the demo</source>
      <translation>Demo wird erzeugt</translation>
    </message>
    <message>
      <source>New case</source>
      <translation>Neuer Fall</translation>
    </message>
    <message>
      <source>Nothing that Plumbline can read was found. Sources says what to ask for instead.</source>
      <translation>Es wurde nichts gefunden, was Plumbline lesen kann. Unter Quellen steht, was Sie stattdessen anfordern sollten.</translation>
    </message>
    <message>
      <source>Open a case</source>
      <translation>Fall öffnen</translation>
    </message>
    <message>
      <source>Pasted profile</source>
      <translation>Eingefügtes Profil</translation>
    </message>
    <message>
      <source>Plumbline cases (*.plumbline)</source>
      <translation>Plumbline-Fälle (*.plumbline)</translation>
    </message>
    <message>
      <source>Save a copy of the case</source>
      <translation>Kopie des Falls speichern</translation>
    </message>
    <message>
      <source>Saved %1.</source>
      <translation>%1 gespeichert.</translation>
    </message>
    <message>
      <source>See Sources</source>
      <translation>Zu den Quellen</translation>
    </message>
    <message>
      <source>The case “%1” already has data.</source>
      <translation>Der Fall „%1“ enthält bereits Daten.</translation>
    </message>
    <message>
      <source>The clipboard holds no Impala profile. Copy all of one, from its first line “Query (id=…)”.</source>
      <translation>Die Zwischenablage enthält kein Impala-Profil. Kopieren Sie ein ganzes, ab seiner ersten Zeile „Query (id=…)“.</translation>
    </message>
    <message>
      <source>case</source>
      <translation>Fall</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::CellModel</name>
    <message>
      <source>Cannot write %1: %2</source>
      <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::ChangeList</name>
    <message>
      <source>%1 in all</source>
      <translation>%1 insgesamt</translation>
    </message>
    <message>
      <source>About %1 lost</source>
      <translation>Etwa %1 verloren</translation>
    </message>
    <message>
      <source>Compare before and after</source>
      <translation>Vorher und nachher vergleichen</translation>
    </message>
    <message>
      <source>Faster</source>
      <translation>Schneller</translation>
    </message>
    <message>
      <source>Less input</source>
      <translation>Weniger Eingabe</translation>
    </message>
    <message>
      <source>Less output</source>
      <translation>Weniger Ausgabe</translation>
    </message>
    <message>
      <source>List all runs</source>
      <translation>Alle Läufe auflisten</translation>
    </message>
    <message>
      <source>More input</source>
      <translation>Mehr Eingabe</translation>
    </message>
    <message>
      <source>More output</source>
      <translation>Mehr Ausgabe</translation>
    </message>
    <message>
      <source>No lasting change was found. Finding one takes several runs of the same job or query, before and after it.</source>
      <translation>Keine dauerhafte Änderung gefunden. Dazu braucht es mehrere Läufe desselben Jobs oder derselben Abfrage davor und danach.</translation>
    </message>
    <message>
      <source>Open the first run</source>
      <translation>Ersten Lauf öffnen</translation>
    </message>
    <message>
      <source>Since %1</source>
      <translation>Seit %1</translation>
    </message>
    <message>
      <source>Slower</source>
      <translation>Langsamer</translation>
    </message>
    <message>
      <source>The finding behind it: %1</source>
      <translation>Der Befund dahinter: %1</translation>
    </message>
    <message>
      <source>What changed</source>
      <translation>Was sich geändert hat</translation>
    </message>
    <message>
      <source>ddd MMM d</source>
      <translation>ddd d. MMM</translation>
    </message>
    <message>
      <source>dddd, MMMM d</source>
      <translation>dddd, d. MMMM</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::ChartParts</name>
    <message>
      <source>Cannot write %1.</source>
      <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
      <source>Copy as picture</source>
      <translation>Als Bild kopieren</translation>
    </message>
    <message>
      <source>MMM d</source>
      <translation>d. MMM</translation>
    </message>
    <message>
      <source>MMM d HH:mm</source>
      <translation>d. MMM HH:mm</translation>
    </message>
    <message>
      <source>MMM d, yyyy</source>
      <translation>d. MMM yyyy</translation>
    </message>
    <message>
      <source>MMM yyyy</source>
      <translation>MMM yyyy</translation>
    </message>
    <message>
      <source>Save as PNG…</source>
      <translation>Als PNG speichern…</translation>
    </message>
    <message>
      <source>Save as SVG…</source>
      <translation>Als SVG speichern…</translation>
    </message>
    <message>
      <source>Save chart</source>
      <translation>Diagramm speichern</translation>
    </message>
    <message>
      <source>ddd MMM d</source>
      <translation>ddd d. MMM</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::CheckSqlBox</name>
    <message>
      <source>%L1 findings</source>
      <translation>%L1 Befunde</translation>
    </message>
    <message>
      <source>%L1 statements</source>
      <translation>%L1 Anweisungen</translation>
    </message>
    <message>
      <source>1 finding</source>
      <translation>1 Befund</translation>
    </message>
    <message>
      <source>1 statement</source>
      <translation>1 Anweisung</translation>
    </message>
    <message>
      <source>Dialect</source>
      <translation>Dialekt</translation>
    </message>
    <message>
      <source>Guess the dialect</source>
      <translation>Dialekt erkennen</translation>
    </message>
    <message>
      <source>Issues appear here as you type, using this case's table facts and workload.</source>
      <translation>Probleme erscheinen hier beim Tippen, anhand der Tabellenfakten und der Arbeitslast dieses Falls.</translation>
    </message>
    <message>
      <source>No SQL issues.</source>
      <translation>Keine SQL-Probleme.</translation>
    </message>
    <message>
      <source>Read as %1: %2, with %3.</source>
      <translation>Als %1 gelesen: %2, %3.</translation>
    </message>
    <message>
      <source>Type or paste SQL. It is not saved in the case.</source>
      <translation>SQL eingeben oder einfügen. Es wird nicht im Fall gespeichert.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::ComparePage</name>
    <message>
      <source>Periods</source>
      <translation>Zeiträume</translation>
    </message>
    <message>
      <source>Runs and queries</source>
      <translation>Läufe und Abfragen</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::ConsolePage</name>
    <message>
      <source>%1 rows, in %2.</source>
      <translation>%1 Zeilen, in %2.</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Abgebrochen.</translation>
    </message>
    <message>
      <source>Cannot write %1: %2</source>
      <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>Beispiele</translation>
    </message>
    <message>
      <source>Export CSV</source>
      <translation>CSV exportieren</translation>
    </message>
    <message>
      <source>Export CSV…</source>
      <translation>CSV exportieren…</translation>
    </message>
    <message>
      <source>Join them by id. They hold the whole case, whatever the filters. local_time(start_ms) gives a time in the case's zone.</source>
      <translation>Verbinden Sie sie über id. Sie enthalten den ganzen Fall, unabhängig von den Filtern. local_time(start_ms) liefert eine Zeit in der Zone des Falls.</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>No rows.</source>
      <translation>Keine Zeilen.</translation>
    </message>
    <message>
      <source>One row, in %1.</source>
      <translation>Eine Zeile, in %1.</translation>
    </message>
    <message>
      <source>Remove a query</source>
      <translation>Abfrage entfernen</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Lauf</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>Läuft…</translation>
    </message>
    <message>
      <source>SQL</source>
      <translation>SQL</translation>
    </message>
    <message>
      <source>Save this query</source>
      <translation>Diese Abfrage speichern</translation>
    </message>
    <message>
      <source>Save this query…</source>
      <translation>Diese Abfrage speichern…</translation>
    </message>
    <message>
      <source>Saved %1.</source>
      <translation>%1 gespeichert.</translation>
    </message>
    <message>
      <source>Saved queries</source>
      <translation>Gespeichert</translation>
    </message>
    <message>
      <source>The first %1 rows, in %2. Export CSV writes them all.</source>
      <translation>Die ersten %1 Zeilen, in %2. „CSV exportieren“ schreibt alle.</translation>
    </message>
    <message>
      <source>Type a SELECT in SQLite's dialect.</source>
      <translation>Geben Sie ein SELECT im Dialekt von SQLite ein.</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Views</translation>
    </message>
    <message>
      <source>Writing %1…</source>
      <translation>%1 wird geschrieben …</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::CoreChart</name>
    <message>
      <source>After %1: %2 of %3 cores busy</source>
      <translation>Nach %1: %2 von %3 Kernen beschäftigt</translation>
    </message>
    <message>
      <source>After %1: %2 running</source>
      <translation>Nach %1: %2 laufend</translation>
    </message>
    <message>
      <source>Busy</source>
      <translation>Beschäftigt</translation>
    </message>
    <message>
      <source>Held and idle</source>
      <translation>Belegt und untätig</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::CountList</name>
    <message>
      <source>%1 with a problem, %2 with a warning</source>
      <translation>%1 mit einem Problem, %2 mit einer Warnung</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::CountSections</name>
    <message>
      <source>All %1</source>
      <translation>Alle %1</translation>
    </message>
    <message>
      <source>Engines</source>
      <translation>Engines</translation>
    </message>
    <message>
      <source>Health checks</source>
      <translation>Zustandsprüfungen</translation>
    </message>
    <message>
      <source>N/A (syntax error)</source>
      <translation>N/A (Syntaxfehler)</translation>
    </message>
    <message>
      <source>SQL issues</source>
      <translation>SQL-Probleme</translation>
    </message>
    <message>
      <source>Some check found a problem. The run itself may have succeeded.</source>
      <translation>Eine Prüfung hat ein Problem gefunden. Der Lauf selbst kann erfolgreich gewesen sein.</translation>
    </message>
    <message>
      <source>Statement type</source>
      <translation>Anweisungstyp</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>The run succeeded, and no check found a problem. It may have warnings.</source>
      <translation>Der Lauf war erfolgreich, und keine Prüfung hat ein Problem gefunden. Er kann Warnungen haben.</translation>
    </message>
    <message>
      <source>of these, with warnings</source>
      <translation>davon mit Warnungen</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::CounterPanel</name>
    <message>
      <source>Counters</source>
      <translation>Zähler</translation>
    </message>
    <message>
      <source>Found: %1</source>
      <translation>Treffer: %1</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Search the counters</source>
      <translation>Zähler durchsuchen</translation>
    </message>
    <message>
      <source>Search the counters, such as: scan BytesRead</source>
      <translation>Zähler durchsuchen, etwa: scan BytesRead</translation>
    </message>
    <message>
      <source>The whole value</source>
      <translation>Der ganze Wert</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::CounterWords</name>
    <message>
      <source>%1 bytes</source>
      <translation>%1 Bytes</translation>
    </message>
    <message>
      <source>Event</source>
      <translation>Ereignis</translation>
    </message>
    <message>
      <source>Instance …%1 on %2</source>
      <translation>Instanz …%1 auf %2</translation>
    </message>
    <message>
      <source>Mean of %1 instances, from %2 to %3</source>
      <translation>Mittel aus %1 Instanzen, von %2 bis %3</translation>
    </message>
    <message>
      <source>Mean of %1 samples, from %2 to %3</source>
      <translation>Mittel aus %1 Messungen, von %2 bis %3</translation>
    </message>
    <message>
      <source>Total time</source>
      <translation>Gesamtzeit</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::DateNotesDialog</name>
    <message>
      <source>A note is kept in the case. It shows on every trend, and beside each change that began on its day.</source>
      <translation>Eine Notiz wird im Fall gespeichert. Sie erscheint in jedem Trend und bei jeder Änderung, die an ihrem Tag begann.</translation>
    </message>
    <message>
      <source>Add the note</source>
      <translation>Notiz hinzufügen</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <source>Notes on dates</source>
      <translation>Notizen zu Tagen</translation>
    </message>
    <message>
      <source>Remove the note</source>
      <translation>Notiz entfernen</translation>
    </message>
    <message>
      <source>The case has no notes on dates yet.</source>
      <translation>Der Fall hat noch keine Notizen zu Tagen.</translation>
    </message>
    <message>
      <source>What happened</source>
      <translation>Was geschehen ist</translation>
    </message>
    <message>
      <source>What happened, such as “upgrade to 3.5”</source>
      <translation>Was geschehen ist, etwa „Upgrade auf 3.5“</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::FigureWords</name>
    <message>
      <source>After</source>
      <translation>Nachher</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Vorher</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Daten</translation>
    </message>
    <message>
      <source>Difference</source>
      <translation>Differenz</translation>
    </message>
    <message>
      <source>Error of the estimate</source>
      <translation>Schätzfehler</translation>
    </message>
    <message>
      <source>Estimated rows</source>
      <translation>Geschätzte Zeilen</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Neu</translation>
    </message>
    <message>
      <source>Operator</source>
      <translation>Operator</translation>
    </message>
    <message>
      <source>Peak memory</source>
      <translation>Speicherspitze</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>Entfallen</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Spilled</source>
      <translation>Ausgelagert</translation>
    </message>
    <message>
      <source>Stage</source>
      <translation>Stage</translation>
    </message>
    <message>
      <source>Table, keys or condition</source>
      <translation>Tabelle, Schlüssel, Bedingung</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Was %1</source>
      <translation>Vorher %1</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::FileList</name>
    <message>
      <source>File</source>
      <translation>Datei</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Ordner</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>No file matches.</source>
      <translation>Keine Datei passt.</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Grund</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::FilterBar</name>
    <message>
      <source>&amp;From</source>
      <translation>&amp;Von</translation>
    </message>
    <message>
      <source>&amp;Until</source>
      <translation>&amp;Bis</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Custom range…</source>
      <translation>Eigener Zeitraum…</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Vorwärts</translation>
    </message>
    <message>
      <source>Last %1 days in the case</source>
      <translation>Letzte %1 Tage im Fall</translation>
    </message>
    <message>
      <source>Last day in the case</source>
      <translation>Letzter Tag im Fall</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Remove a view</source>
      <translation>Ansicht entfernen</translation>
    </message>
    <message>
      <source>Remove the filter %1</source>
      <translation>Filter %1 entfernen</translation>
    </message>
    <message>
      <source>Save this view</source>
      <translation>Ansicht speichern</translation>
    </message>
    <message>
      <source>Save this view…</source>
      <translation>Ansicht speichern…</translation>
    </message>
    <message>
      <source>Time range</source>
      <translation>Zeitraum</translation>
    </message>
    <message>
      <source>Time range in %1</source>
      <translation>Zeitraum in %1</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Ansichten</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::FilterChips</name>
    <message>
      <source>Chosen rows</source>
      <translation>Gewählte Zeilen</translation>
    </message>
    <message>
      <source>One series</source>
      <translation>Eine Serie</translation>
    </message>
    <message>
      <source>Table: %1</source>
      <translation>Tabelle: %1</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::FindingCard</name>
    <message>
      <source>About this check</source>
      <translation>Über diese Prüfung</translation>
    </message>
    <message>
      <source>Copy as Markdown</source>
      <translation>Als Markdown kopieren</translation>
    </message>
    <message>
      <source>Measured %1, limit %2</source>
      <translation>Gemessen %1, Grenzwert %2</translation>
    </message>
    <message>
      <source>Strict mode would fail this check.</source>
      <translation>Im strengen Modus schlüge diese Prüfung fehl.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::FindingList</name>
    <message>
      <source>%1 in all</source>
      <translation>%1 insgesamt</translation>
    </message>
    <message>
      <source>%1 in all, about %2 lost</source>
      <translation>%1, etwa %2 verloren</translation>
    </message>
    <message>
      <source>%1 since %2</source>
      <translation>%1 seit %2</translation>
    </message>
    <message>
      <source>All findings are muted or marked as fixed.</source>
      <translation>Alle Befunde sind ausgeblendet oder als behoben markiert.</translation>
    </message>
    <message>
      <source>Back to findings</source>
      <translation>Zurück zu den Befunden</translation>
    </message>
    <message>
      <source>Copies these findings as Markdown</source>
      <translation>Kopiert diese Befunde als Markdown</translation>
    </message>
    <message>
      <source>Copy all</source>
      <translation>Alle kopieren</translation>
    </message>
    <message>
      <source>Fixed…</source>
      <translation>Behoben…</translation>
    </message>
    <message>
      <source>List %1</source>
      <translation>%1 auflisten</translation>
    </message>
    <message>
      <source>Minor: %1</source>
      <translation>Geringfügig: %1</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Ausblenden</translation>
    </message>
    <message>
      <source>Muted: %1</source>
      <translation>Ausgeblendet: %1</translation>
    </message>
    <message>
      <source>No run failed, and no check found a problem.</source>
      <translation>Kein Lauf ist fehlgeschlagen, und keine Prüfung hat ein Problem gefunden.</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Notiz</translation>
    </message>
    <message>
      <source>Note: %1</source>
      <translation>Notiz: %1</translation>
    </message>
    <message>
      <source>Note…</source>
      <translation>Notiz…</translation>
    </message>
    <message>
      <source>Nothing was found that is worth acting on.</source>
      <translation>Es wurde nichts gefunden, was ein Eingreifen lohnt.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Open the worst</source>
      <translation>Schlimmsten öffnen</translation>
    </message>
    <message>
      <source>The first %1 of %2</source>
      <translation>Die ersten %1 von %2</translation>
    </message>
    <message>
      <source>The note is kept in the case, and shown with this finding.</source>
      <translation>Die Notiz wird im Fall gespeichert und bei diesem Befund gezeigt.</translation>
    </message>
    <message>
      <source>Unmute</source>
      <translation>Einblenden</translation>
    </message>
    <message>
      <source>What to fix first</source>
      <translation>Was zuerst zu beheben ist</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::FixDialog</name>
    <message>
      <source>Fixed on</source>
      <translation>Behoben am</translation>
    </message>
    <message>
      <source>Just after it was last seen</source>
      <translation>Direkt nach dem letzten Auftreten</translation>
    </message>
    <message>
      <source>Mark as fixed</source>
      <translation>Als behoben markieren</translation>
    </message>
    <message>
      <source>Runs that start from then on are measured against the earlier ones, also those of later imports. Overview shows the result under "Did it work?".</source>
      <translation>Läufe, die ab dann starten, werden mit den früheren verglichen, auch die aus späteren Importen. Die Übersicht zeigt das Ergebnis unter „Hat es gewirkt?“.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::FixList</name>
    <message>
      <source>Change the date…</source>
      <translation>Datum ändern…</translation>
    </message>
    <message>
      <source>Did it work?</source>
      <translation>Hat es gewirkt?</translation>
    </message>
    <message>
      <source>Fixed</source>
      <translation>Behoben</translation>
    </message>
    <message>
      <source>Fixed on %1</source>
      <translation>Behoben am %1</translation>
    </message>
    <message>
      <source>List the runs since</source>
      <translation>Läufe seither</translation>
    </message>
    <message>
      <source>List the runs with it</source>
      <translation>Betroffene Läufe</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Remove the mark</source>
      <translation>Markierung entfernen</translation>
    </message>
    <message>
      <source>by all runs of the case</source>
      <translation>nach allen Läufen des Falls</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::FragmentWords</name>
    <message>
      <source>%1 on %2</source>
      <translation>%1 auf %2</translation>
    </message>
    <message>
      <source>Ended at %1</source>
      <translation>Beendet bei %1</translation>
    </message>
    <message>
      <source>Fragment</source>
      <translation>Fragment</translation>
    </message>
    <message>
      <source>Fragments by host</source>
      <translation>Fragmente nach Host</translation>
    </message>
    <message>
      <source>Last by far</source>
      <translation>Mit Abstand zuletzt</translation>
    </message>
    <message>
      <source>Open at %1</source>
      <translation>Geöffnet bei %1</translation>
    </message>
    <message>
      <source>Opening: builds, sorts and waits</source>
      <translation>Öffnen: Aufbauen, Sortieren und Warten</translation>
    </message>
    <message>
      <source>Prepared at %1</source>
      <translation>Vorbereitet bei %1</translation>
    </message>
    <message>
      <source>Preparing</source>
      <translation>Vorbereiten</translation>
    </message>
    <message>
      <source>Producing rows</source>
      <translation>Zeilen erzeugen</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::GraphView</name>
    <message>
      <source>Fit</source>
      <translation>Einpassen</translation>
    </message>
    <message>
      <source>Go to the costliest</source>
      <translation>Zum teuersten</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Vergrößern</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Verkleinern</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::GroupView</name>
    <message>
      <source>Click a group to list its runs.</source>
      <translation>Ein Klick auf eine Gruppe listet ihre Läufe auf.</translation>
    </message>
    <message>
      <source>Failures</source>
      <translation>Fehlschläge</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Gruppe</translation>
    </message>
    <message>
      <source>Group by</source>
      <translation>Gruppieren nach</translation>
    </message>
    <message>
      <source>Groups</source>
      <translation>Gruppen</translation>
    </message>
    <message>
      <source>List its misses</source>
      <translation>Verfehlte Läufe auflisten</translation>
    </message>
    <message>
      <source>Met</source>
      <translation>Erreicht</translation>
    </message>
    <message>
      <source>Misses</source>
      <translation>Verfehlt</translation>
    </message>
    <message>
      <source>Nothing matches the filters.</source>
      <translation>Nichts passt zu den Filtern.</translation>
    </message>
    <message>
      <source>Only the first %L1 of %L2 groups are listed.</source>
      <translation>Nur die ersten %L1 von %L2 Gruppen sind aufgeführt.</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <source>Set its target…</source>
      <translation>Ziel festlegen…</translation>
    </message>
    <message>
      <source>Set…</source>
      <translation>Festlegen…</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>Target for series without one</source>
      <translation>Ziel für übrige Serien</translation>
    </message>
    <message>
      <source>Task time</source>
      <translation>Task-Zeit</translation>
    </message>
    <message>
      <source>Total time</source>
      <translation>Gesamtzeit</translation>
    </message>
    <message>
      <source>p50</source>
      <translation>p50</translation>
    </message>
    <message>
      <source>p95</source>
      <translation>p95</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::HeadlineBar</name>
    <message>
      <source>%1: %2, against %3 in the period before</source>
      <translation>%1: %2, gegenüber %3 im Zeitraum davor</translation>
    </message>
    <message>
      <source>Batch p95</source>
      <translation>Batch p95</translation>
    </message>
    <message>
      <source>Chosen period</source>
      <translation>Gewählter Zeitraum</translation>
    </message>
    <message>
      <source>Compare periods</source>
      <translation>Vergleichen</translation>
    </message>
    <message>
      <source>Failed jobs</source>
      <translation>Job-Fehler</translation>
    </message>
    <message>
      <source>Failed queries</source>
      <translation>Abfragefehler</translation>
    </message>
    <message>
      <source>Interactive p95</source>
      <translation>Interaktiv p95</translation>
    </message>
    <message>
      <source>Jobs</source>
      <translation>Jobs</translation>
    </message>
    <message>
      <source>Queries</source>
      <translation>Abfragen</translation>
    </message>
    <message>
      <source>Query queueing</source>
      <translation>Wartezeit der Abfragen</translation>
    </message>
    <message>
      <source>Task time</source>
      <translation>Task-Zeit</translation>
    </message>
    <message>
      <source>against the period before</source>
      <translation>zum Zeitraum davor</translation>
    </message>
    <message>
      <source>no change</source>
      <translation>unverändert</translation>
    </message>
    <message>
      <source>no earlier period to compare</source>
      <translation>kein früherer Zeitraum zum Vergleich</translation>
    </message>
    <message>
      <source>▲ %1 from %2</source>
      <translation>▲ %1 (%2)</translation>
    </message>
    <message>
      <source>▲ from %1</source>
      <translation>▲ von %1</translation>
    </message>
    <message>
      <source>▲▼ in the last %1 days</source>
      <translation>▲▼ letzte %1 Tage</translation>
    </message>
    <message>
      <source>▲▼ in the last day</source>
      <translation>▲▼ letzter Tag</translation>
    </message>
    <message>
      <source>▼ %1 from %2</source>
      <translation>▼ %1 (%2)</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::HelpDialog</name>
    <message>
      <source>About Plumbline</source>
      <translation>Über Plumbline</translation>
    </message>
    <message>
      <source>Checks</source>
      <translation>Prüfungen</translation>
    </message>
    <message>
      <source>Find a check</source>
      <translation>Prüfung suchen</translation>
    </message>
    <message>
      <source>Finds what is slow or broken in Spark, Hive, MapReduce, Impala, Delta Lake and Iceberg workloads. It never uses the network.

Free software under the GNU General Public License, version 3 or later, with no warranty. Built with Qt %1.</source>
      <translation>Findet, was in Arbeitslasten von Spark, Hive, MapReduce, Impala, Delta Lake und Iceberg langsam oder defekt ist. Das Netzwerk wird nie verwendet.

Freie Software unter der GNU General Public License, Version 3 oder später, ohne Gewährleistung. Erstellt mit Qt %1.</translation>
    </message>
    <message>
      <source>How the time lost is estimated</source>
      <translation>So wird die verlorene Zeit geschätzt</translation>
    </message>
    <message>
      <source>Limits in this case</source>
      <translation>Grenzwerte in diesem Fall</translation>
    </message>
    <message>
      <source>What to do</source>
      <translation>Was zu tun ist</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::HostPanel</name>
    <message>
      <source>An operator's hosts</source>
      <translation>Hosts eines Operators</translation>
    </message>
    <message>
      <source>Hosts</source>
      <translation>Hosts</translation>
    </message>
    <message>
      <source>Part of the query</source>
      <translation>Teil der Abfrage</translation>
    </message>
    <message>
      <source>The whole query</source>
      <translation>Die ganze Abfrage</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::HostWords</name>
    <message>
      <source>%1 has the most, but does not stand out. In shared runs, %2: %3, against %4 on its peers.</source>
      <translation>%1 hat die meisten, fällt aber nicht auf. In gemeinsamen Läufen: %2, also %3 gegenüber %4 auf den anderen Hosts.</translation>
    </message>
    <message>
      <source>%1 has the most, but no other host shared that work, so it may not be at fault.</source>
      <translation>%1 hat die meisten, doch kein anderer Host war an dieser Arbeit beteiligt. Es muss also nicht an ihm liegen.</translation>
    </message>
    <message>
      <source>%1 of %2 attempts failed</source>
      <translation>%1 von %2 Versuchen fehlgeschlagen</translation>
    </message>
    <message>
      <source>%1 of %2 executors was lost</source>
      <translation>%1 von %2 Executors verloren</translation>
    </message>
    <message>
      <source>%1 of %2 executors were lost</source>
      <translation>%1 von %2 Executors verloren</translation>
    </message>
    <message>
      <source>%1 of %2 tasks or operators was slow</source>
      <translation>%1 von %2 Tasks oder Operatoren langsam</translation>
    </message>
    <message>
      <source>%1 of %2 tasks or operators were slow</source>
      <translation>%1 von %2 Tasks oder Operatoren langsam</translation>
    </message>
    <message>
      <source>%1 stands out. In shared runs, %2: %3, against %4 on its peers.</source>
      <translation>%1 fällt auf. In gemeinsamen Läufen: %2, also %3 gegenüber %4 auf den anderen Hosts.</translation>
    </message>
    <message>
      <source>Against its peers</source>
      <translation>Im Vergleich</translation>
    </message>
    <message>
      <source>Attempts</source>
      <translation>Versuche</translation>
    </message>
    <message>
      <source>Does not stand out</source>
      <translation>Unauffällig</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Fehlgeschlagen</translation>
    </message>
    <message>
      <source>Failed attempts</source>
      <translation>Fehlversuche</translation>
    </message>
    <message>
      <source>Fails more</source>
      <translation>Mehr Fehler</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Host</translation>
    </message>
    <message>
      <source>In the runs that it shared with other hosts, %1.</source>
      <translation>In den gemeinsamen Läufen mit anderen Hosts: %1.</translation>
    </message>
    <message>
      <source>Jobs</source>
      <translation>Jobs</translation>
    </message>
    <message>
      <source>Loses executors</source>
      <translation>Verliert Executors</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Verloren</translation>
    </message>
    <message>
      <source>Lost executors</source>
      <translation>Verlorene Executors</translation>
    </message>
    <message>
      <source>No other host did comparable work in its runs.</source>
      <translation>Kein anderer Host hat in seinen Läufen vergleichbare Arbeit geleistet.</translation>
    </message>
    <message>
      <source>No peers</source>
      <translation>Kein Vergleich</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Keine</translation>
    </message>
    <message>
      <source>Peers</source>
      <translation>Andere</translation>
    </message>
    <message>
      <source>Queries</source>
      <translation>Abfragen</translation>
    </message>
    <message>
      <source>Rate</source>
      <translation>Quote</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Langsam</translation>
    </message>
    <message>
      <source>Slow tasks</source>
      <translation>Langsame Tasks</translation>
    </message>
    <message>
      <source>Slower</source>
      <translation>Langsamer</translation>
    </message>
    <message>
      <source>Task time</source>
      <translation>Task-Zeit</translation>
    </message>
    <message>
      <source>The rate of the other hosts in the same runs.</source>
      <translation>Die Quote der anderen Hosts in denselben Läufen.</translation>
    </message>
    <message>
      <source>These runs do not show it.</source>
      <translation>Diese Läufe geben das nicht an.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::HostsPage</name>
    <message>
      <source>%L1 hosts</source>
      <translation>%L1 Hosts</translation>
    </message>
    <message>
      <source>1 host</source>
      <translation>1 Host</translation>
    </message>
    <message>
      <source>A host's peers are the other hosts of the same runs. Click a figure to list the runs behind it.</source>
      <translation>Verglichen wird mit den anderen Hosts derselben Läufe. Klicken Sie auf eine Zahl, um ihre Läufe aufzulisten.</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Als CSV exportieren…</translation>
    </message>
    <message>
      <source>Hosts</source>
      <translation>Hosts</translation>
    </message>
    <message>
      <source>Hosts come from Spark event logs, MapReduce and Tez histories, and Impala profiles.</source>
      <translation>Hosts stammen aus Spark-Event-Logs, MapReduce- und Tez-Verläufen und Impala-Profilen.</translation>
    </message>
    <message>
      <source>List the jobs</source>
      <translation>Jobs auflisten</translation>
    </message>
    <message>
      <source>List the queries</source>
      <translation>Abfragen auflisten</translation>
    </message>
    <message>
      <source>No host matches the filters.</source>
      <translation>Kein Host passt zu den Filtern.</translation>
    </message>
    <message>
      <source>No hosts yet</source>
      <translation>Noch keine Hosts</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::ImportList</name>
    <message>
      <source>&amp;Environment</source>
      <translation>&amp;Umgebung</translation>
    </message>
    <message>
      <source>En&amp;coding</source>
      <translation>&amp;Kodierung</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Kodierung</translation>
    </message>
    <message>
      <source>Environment</source>
      <translation>Umgebung</translation>
    </message>
    <message>
      <source>Environment, time zone and encoding…</source>
      <translation>Umgebung, Zeitzone und Kodierung…</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>For scripts and query logs that are not UTF-8: a name such as GBK, Shift_JIS or CP1252. Changing it reads the files again.</source>
      <translation>Für Skripte und Abfrage-Logs, die nicht in UTF-8 vorliegen: ein Name wie GBK, Shift_JIS oder CP1252. Bei einer Änderung werden die Dateien neu gelesen.</translation>
    </message>
    <message>
      <source>For sources that write local times. Choose one from the list, or leave it empty.</source>
      <translation>Für Quellen mit Ortszeiten. Wählen Sie eine aus der Liste oder lassen Sie das Feld leer.</translation>
    </message>
    <message>
      <source>Importing</source>
      <translation>Import läuft</translation>
    </message>
    <message>
      <source>Imports</source>
      <translation>Importe</translation>
    </message>
    <message>
      <source>Not set</source>
      <translation>Nicht gesetzt</translation>
    </message>
    <message>
      <source>Opened</source>
      <translation>Geöffnet</translation>
    </message>
    <message>
      <source>Options of the import</source>
      <translation>Importoptionen</translation>
    </message>
    <message>
      <source>Regrouping the runs</source>
      <translation>Läufe werden neu gruppiert</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove the selected imports from the case?</source>
      <translation>Die gewählten Importe aus dem Fall entfernen?</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Entfernen…</translation>
    </message>
    <message>
      <source>Removing</source>
      <translation>Wird entfernt</translation>
    </message>
    <message>
      <source>Runs are only compared within one environment, such as production or test.</source>
      <translation>Läufe werden nur innerhalb einer Umgebung verglichen, etwa Produktion oder Test.</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Their jobs, queries and tables go with them. The files themselves are not touched.</source>
      <translation>Die zugehörigen Jobs, Abfragen und Tabellen werden mit entfernt. Die Dateien selbst bleiben unberührt.</translation>
    </message>
    <message>
      <source>Time &amp;zone</source>
      <translation>&amp;Zeitzone</translation>
    </message>
    <message>
      <source>Time zone</source>
      <translation>Zeitzone</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::IssuePanel</name>
    <message>
      <source>List all statements</source>
      <translation>Alle Anweisungen auflisten</translation>
    </message>
    <message>
      <source>More rules would run with these facts</source>
      <translation>Mit diesen Fakten liefen weitere Regeln</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>SQL</source>
      <translation>SQL</translation>
    </message>
    <message>
      <source>Show in SQL</source>
      <translation>Im SQL zeigen</translation>
    </message>
    <message>
      <source>Show next of %1 places</source>
      <translation>Nächste von %1 Stellen zeigen</translation>
    </message>
    <message>
      <source>There are %L1 more issues. Open the script as a file to see them all.</source>
      <translation>Es gibt %L1 weitere Probleme. Öffnen Sie das Skript als Datei, um alle zu sehen.</translation>
    </message>
    <message>
      <source>There is 1 more issue. Open the script as a file to see it.</source>
      <translation>Es gibt 1 weiteres Problem. Öffnen Sie das Skript als Datei, um es zu sehen.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::IssueSheet</name>
    <message>
      <source>Error</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Line %1, column %2</source>
      <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
      <source>Syntax error</source>
      <translation>Syntaxfehler</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::JobDetailPanel</name>
    <message>
      <source>%1
Double-click to see its tasks.</source>
      <translation>%1
Ein Doppelklick zeigt die Tasks.</translation>
    </message>
    <message>
      <source>%1
Duration: %2, attempts: %3
Click to see its tasks.</source>
      <translation>%1
Dauer: %2, Versuche: %3
Ein Klick zeigt die Tasks.</translation>
    </message>
    <message>
      <source>%1, retry %2</source>
      <translation>%1, Wiederholung %2</translation>
    </message>
    <message>
      <source>Batches</source>
      <translation>Batches</translation>
    </message>
    <message>
      <source>Close the detail</source>
      <translation>Details schließen</translation>
    </message>
    <message>
      <source>Compare with baseline</source>
      <translation>Mit Baseline vergleichen</translation>
    </message>
    <message>
      <source>Counters</source>
      <translation>Zähler</translation>
    </message>
    <message>
      <source>Critical path</source>
      <translation>Kritischer Pfad</translation>
    </message>
    <message>
      <source>Executors</source>
      <translation>Executors</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Fehlgeschlagen</translation>
    </message>
    <message>
      <source>Failed attempts</source>
      <translation>Fehlversuche</translation>
    </message>
    <message>
      <source>Failures</source>
      <translation>Fehlschläge</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>Graph</source>
      <translation>Graph</translation>
    </message>
    <message>
      <source>List all its queries</source>
      <translation>Alle Abfragen auflisten</translation>
    </message>
    <message>
      <source>Map phase</source>
      <translation>Map-Phase</translation>
    </message>
    <message>
      <source>Open its query</source>
      <translation>Zugehörige Abfrage öffnen</translation>
    </message>
    <message>
      <source>Other stage</source>
      <translation>Andere Stage</translation>
    </message>
    <message>
      <source>Queries</source>
      <translation>Abfragen</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>Warteschlange</translation>
    </message>
    <message>
      <source>Read %1</source>
      <translation>Gelesen: %1</translation>
    </message>
    <message>
      <source>Reduce phase</source>
      <translation>Reduce-Phase</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Stage %1</source>
      <translation>Stage %1</translation>
    </message>
    <message>
      <source>Stages</source>
      <translation>Stages</translation>
    </message>
    <message>
      <source>Stages over time</source>
      <translation>Stages im Zeitverlauf</translation>
    </message>
    <message>
      <source>Tasks</source>
      <translation>Tasks</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>Zeitleiste</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Trend</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>Warten</translation>
    </message>
    <message>
      <source>What if</source>
      <translation>Was wäre, wenn</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::JobSummary</name>
    <message>
      <source>Application name</source>
      <translation>Anwendungsname</translation>
    </message>
    <message>
      <source>Attempt</source>
      <translation>Versuch</translation>
    </message>
    <message>
      <source>Critical path</source>
      <translation>Kritischer Pfad</translation>
    </message>
    <message>
      <source>Driver only</source>
      <translation>Nur Driver</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>Engine</translation>
    </message>
    <message>
      <source>Environment</source>
      <translation>Umgebung</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Gruppe</translation>
    </message>
    <message>
      <source>ID</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>In %1 of its queries. The worst: %2</source>
      <translation>In %1 seiner Abfragen. Am schwersten: %2</translation>
    </message>
    <message>
      <source>In its query: %1</source>
      <translation>In seiner Abfrage: %1</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Eingabe</translation>
    </message>
    <message>
      <source>No check finds a problem</source>
      <translation>Keine Prüfung findet ein Problem</translation>
    </message>
    <message>
      <source>No stage running</source>
      <translation>Keine Stage läuft</translation>
    </message>
    <message>
      <source>Other stages</source>
      <translation>Andere Stages</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Ausgabe</translation>
    </message>
    <message>
      <source>Peak heap</source>
      <translation>Heap-Spitze</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>Warteschlange</translation>
    </message>
    <message>
      <source>Reads</source>
      <translation>Liest</translation>
    </message>
    <message>
      <source>Show in the plan</source>
      <translation>Im Plan zeigen</translation>
    </message>
    <message>
      <source>Show the stage's tasks</source>
      <translation>Tasks der Stage zeigen</translation>
    </message>
    <message>
      <source>Shuffle read</source>
      <translation>Shuffle gelesen</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Spilled</source>
      <translation>Ausgelagert</translation>
    </message>
    <message>
      <source>Task attempts</source>
      <translation>Task-Versuche</translation>
    </message>
    <message>
      <source>Task time</source>
      <translation>Task-Zeit</translation>
    </message>
    <message>
      <source>The figures cover only what was logged.</source>
      <translation>Die Zahlen umfassen nur das Logierte.</translation>
    </message>
    <message>
      <source>The job failed</source>
      <translation>Der Job ist fehlgeschlagen</translation>
    </message>
    <message>
      <source>The job was killed</source>
      <translation>Der Job wurde zwangsweise beendet</translation>
    </message>
    <message>
      <source>The log ends before the job does</source>
      <translation>Das Log bricht vor dem Ende des Jobs ab</translation>
    </message>
    <message>
      <source>The log gives no error text.</source>
      <translation>Das Log nennt keinen Fehlertext.</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>Warten</translation>
    </message>
    <message>
      <source>Waiting for capacity</source>
      <translation>Warten auf Kapazität</translation>
    </message>
    <message>
      <source>Where its %1 went</source>
      <translation>Wo die %1 blieben</translation>
    </message>
    <message>
      <source>Writes</source>
      <translation>Schreibt</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::JobTables</name>
    <message>
      <source>Attempts</source>
      <translation>Versuche</translation>
    </message>
    <message>
      <source>Cause</source>
      <translation>Ursache</translation>
    </message>
    <message>
      <source>Cores</source>
      <translation>Kerne</translation>
    </message>
    <message>
      <source>Counter</source>
      <translation>Zähler</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Ended</source>
      <translation>Beendet</translation>
    </message>
    <message>
      <source>Executor</source>
      <translation>Executor</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Fehlgeschlagen</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>First error</source>
      <translation>Erster Fehler</translation>
    </message>
    <message>
      <source>First stage</source>
      <translation>Erste Stage</translation>
    </message>
    <message>
      <source>GC time</source>
      <translation>GC-Zeit</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Gruppe</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Host</translation>
    </message>
    <message>
      <source>Idle</source>
      <translation>Leerlauf</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Eingabe</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Verloren</translation>
    </message>
    <message>
      <source>Of</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Ausgabe</translation>
    </message>
    <message>
      <source>Peak heap</source>
      <translation>Heap-Spitze</translation>
    </message>
    <message>
      <source>Peak of the whole process: %1</source>
      <translation>Spitze des ganzen Prozesses: %1</translation>
    </message>
    <message>
      <source>Query</source>
      <translation>Abfrage</translation>
    </message>
    <message>
      <source>Released</source>
      <translation>Freigegeben</translation>
    </message>
    <message>
      <source>Setting</source>
      <translation>Einstellung</translation>
    </message>
    <message>
      <source>Shuffle read</source>
      <translation>Shuffle gelesen</translation>
    </message>
    <message>
      <source>Shuffle write</source>
      <translation>Shuffle-Ausgabe</translation>
    </message>
    <message>
      <source>Size of the heap: %1</source>
      <translation>Größe des Heaps: %1</translation>
    </message>
    <message>
      <source>Spilled</source>
      <translation>Ausgelagert</translation>
    </message>
    <message>
      <source>Stage</source>
      <translation>Stage</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Start</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>Task time</source>
      <translation>Task-Zeit</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Whole job</source>
      <translation>Ganzer Job</translation>
    </message>
    <message>
      <source>With the job</source>
      <translation>Mit dem Job</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::JobsPage</name>
    <message>
      <source>This case has no jobs. Import Spark event logs, or MapReduce or Hive histories.</source>
      <translation>Dieser Fall hat keine Jobs. Importieren Sie Spark-Event-Logs oder Verläufe von MapReduce oder Hive.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::MainWindow</name>
    <message>
      <source>&amp;About Plumbline</source>
      <translation>Über &amp;Plumbline</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>&amp;Zurück</translation>
    </message>
    <message>
      <source>&amp;Checks</source>
      <translation>P&amp;rüfungen</translation>
    </message>
    <message>
      <source>&amp;Clear the filters</source>
      <translation>Filter &amp;löschen</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Datei</translation>
    </message>
    <message>
      <source>&amp;Forward</source>
      <translation>&amp;Vorwärts</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>&amp;Hide names</source>
      <translation>&amp;Namen verbergen</translation>
    </message>
    <message>
      <source>&amp;Import files…</source>
      <translation>Dateien &amp;importieren…</translation>
    </message>
    <message>
      <source>&amp;New case…</source>
      <translation>&amp;Neuer Fall…</translation>
    </message>
    <message>
      <source>&amp;Notes on dates…</source>
      <translation>&amp;Notizen zu Tagen…</translation>
    </message>
    <message>
      <source>&amp;Open a case…</source>
      <translation>&amp;Fall öffnen…</translation>
    </message>
    <message>
      <source>&amp;Paste a query profile</source>
      <translation>Abfrageprofil e&amp;infügen</translation>
    </message>
    <message>
      <source>&amp;Present</source>
      <translation>&amp;Präsentieren</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <source>&amp;Recent cases</source>
      <translation>&amp;Zuletzt geöffnete Fälle</translation>
    </message>
    <message>
      <source>&amp;Search</source>
      <translation>&amp;Suchen</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <source>Applying the limits</source>
      <translation>Grenzwerte werden angewendet</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Compose and &amp;export a report…</source>
      <translation>Bericht zusammenstellen und &amp;exportieren…</translation>
    </message>
    <message>
      <source>Import a &amp;folder…</source>
      <translation>&amp;Ordner importieren…</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Open the &amp;demo</source>
      <translation>&amp;Demo öffnen</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <source>Save a &amp;copy of the case…</source>
      <translation>&amp;Kopie des Falls speichern…</translation>
    </message>
    <message>
      <source>Saved %1.</source>
      <translation>%1 gespeichert.</translation>
    </message>
    <message>
      <source>Se&amp;ttings…</source>
      <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Switch between &amp;light and dark</source>
      <translation>Zwischen &amp;hell und dunkel wechseln</translation>
    </message>
    <message>
      <source>Time &amp;zone of the case…</source>
      <translation>Zeit&amp;zone des Falls…</translation>
    </message>
    <message>
      <source>Writing %1…</source>
      <translation>%1 wird geschrieben …</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::MergeView</name>
    <message>
      <source>As a multi-insert</source>
      <translation>Als Multi-Insert</translation>
    </message>
    <message>
      <source>Copy rewrite</source>
      <translation>Umformung kopieren</translation>
    </message>
    <message>
      <source>Delete leg</source>
      <translation>DELETE-Zweig</translation>
    </message>
    <message>
      <source>Fails if two source rows match one target row</source>
      <translation>Schlägt fehl, wenn zwei Quellzeilen zu einer Zielzeile passen</translation>
    </message>
    <message>
      <source>Insert leg</source>
      <translation>INSERT-Zweig</translation>
    </message>
    <message>
      <source>MERGE</source>
      <translation>MERGE</translation>
    </message>
    <message>
      <source>Never reached, so it has no leg</source>
      <translation>Wird nie erreicht und hat daher keinen Zweig</translation>
    </message>
    <message>
      <source>The rewrite explains the MERGE. Do not run it in its place.</source>
      <translation>Die Umformung erklärt das MERGE. Führen Sie sie nicht an dessen Stelle aus.</translation>
    </message>
    <message>
      <source>Update leg</source>
      <translation>UPDATE-Zweig</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::Minimap</name>
    <message>
      <source>Minimap</source>
      <translation>Übersichtskarte</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::MoversView</name>
    <message>
      <source>%1 from %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Nachher</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Vorher</translation>
    </message>
    <message>
      <source>Biggest movers by series</source>
      <translation>Größte Änderungen nach Serie</translation>
    </message>
    <message>
      <source>Biggest movers by team</source>
      <translation>Größte Änderungen nach Team</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <source>Divides each sum by the days of its period that the case covers</source>
      <translation>Teilt jede Summe durch die Tage ihres Zeitraums, die der Fall abdeckt</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Kennzahl</translation>
    </message>
    <message>
      <source>MMM d</source>
      <translation>d. MMM</translation>
    </message>
    <message>
      <source>MMM d, HH:mm</source>
      <translation>d. MMM, HH:mm</translation>
    </message>
    <message>
      <source>No run of these periods has this figure.</source>
      <translation>Kein Lauf dieser Zeiträume hat diese Kennzahl.</translation>
    </message>
    <message>
      <source>Per day</source>
      <translation>Pro Tag</translation>
    </message>
    <message>
      <source>was %1</source>
      <translation>vorher %1</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::OpenCase</name>
    <message>
      <source>Bringing the case up to date</source>
      <translation>Fall wird aktualisiert</translation>
    </message>
    <message>
      <source>Default case</source>
      <translation>Standardfall</translation>
    </message>
    <message>
      <source>Demo</source>
      <translation>Demo</translation>
    </message>
    <message>
      <source>Opening the case</source>
      <translation>Fall wird geöffnet</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>Wird gespeichert</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::OperatorPanel</name>
    <message>
      <source>All counters</source>
      <translation>Alle Zähler</translation>
    </message>
    <message>
      <source>By host</source>
      <translation>Nach Host</translation>
    </message>
    <message>
      <source>Close the operator</source>
      <translation>Operator schließen</translation>
    </message>
    <message>
      <source>Elsewhere in the plan</source>
      <translation>An anderer Stelle im Plan</translation>
    </message>
    <message>
      <source>Show %1</source>
      <translation>%1 zeigen</translation>
    </message>
    <message>
      <source>Show the original</source>
      <translation>Original zeigen</translation>
    </message>
    <message>
      <source>Spilled, as sized in memory</source>
      <translation>Ausgelagert, Größe im Speicher</translation>
    </message>
    <message>
      <source>Stage %1</source>
      <translation>Stage %1</translation>
    </message>
    <message>
      <source>Task time</source>
      <translation>Task-Zeit</translation>
    </message>
    <message>
      <source>Task time, estimated</source>
      <translation>Task-Zeit, geschätzt</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::OperatorWords</name>
    <message>
      <source>%1B</source>
      <comment>billions</comment>
      <translation>%1 Mrd.</translation>
    </message>
    <message>
      <source>%1K</source>
      <comment>thousands</comment>
      <translation>%1 Tsd.</translation>
    </message>
    <message>
      <source>%1M</source>
      <comment>millions</comment>
      <translation>%1 Mio.</translation>
    </message>
    <message>
      <source>%1T</source>
      <comment>trillions</comment>
      <translation>%1 Bio.</translation>
    </message>
    <message>
      <source>Filters: %1</source>
      <translation>Filter: %1</translation>
    </message>
    <message>
      <source>Location: %1</source>
      <translation>Speicherort: %1</translation>
    </message>
    <message>
      <source>Part of WholeStageCodegen (%1)</source>
      <translation>Teil von WholeStageCodegen (%1)</translation>
    </message>
    <message>
      <source>Partition filters: %1</source>
      <translation>Partitionsfilter: %1</translation>
    </message>
    <message>
      <source>Partitioned by: %1</source>
      <translation>Partitioniert nach: %1</translation>
    </message>
    <message>
      <source>Pushed to the files: %1</source>
      <translation>An die Dateien weitergereicht: %1</translation>
    </message>
    <message>
      <source>broadcast</source>
      <translation>Broadcast</translation>
    </message>
    <message>
      <source>by %1</source>
      <translation>nach %1</translation>
    </message>
    <message>
      <source>no condition</source>
      <translation>ohne Bedingung</translation>
    </message>
    <message>
      <source>round robin</source>
      <translation>reihum</translation>
    </message>
    <message>
      <source>to one receiver</source>
      <translation>an einen Empfänger</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::PageLayout</name>
    <message>
      <source>Page %1 of %2</source>
      <translation>Seite %1 von %2</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::Panel</name>
    <message>
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Scrolling area</source>
      <translation>Bildlaufbereich</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::PartList</name>
    <message>
      <source>Left out</source>
      <translation>Entfällt</translation>
    </message>
    <message>
      <source>One line</source>
      <translation>Eine Zeile</translation>
    </message>
    <message>
      <source>Parts of the report</source>
      <translation>Teile des Berichts</translation>
    </message>
    <message>
      <source>Section</source>
      <translation>Abschnitt</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::PeriodChooser</name>
    <message>
      <source>%1 (from %2)</source>
      <translation>%1 (ab %2)</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Nachher</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Vorher</translation>
    </message>
    <message>
      <source>End of the first period</source>
      <translation>Ende des ersten Zeitraums</translation>
    </message>
    <message>
      <source>End of the second period</source>
      <translation>Ende des zweiten Zeitraums</translation>
    </message>
    <message>
      <source>Kind of period</source>
      <translation>Art des Zeitraums</translation>
    </message>
    <message>
      <source>MMM d</source>
      <translation>d. MMM</translation>
    </message>
    <message>
      <source>Months</source>
      <translation>Monate</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>Andere</translation>
    </message>
    <message>
      <source>Quarters</source>
      <translation>Quartale</translation>
    </message>
    <message>
      <source>Start of the first period</source>
      <translation>Beginn des ersten Zeitraums</translation>
    </message>
    <message>
      <source>Start of the second period</source>
      <translation>Beginn des zweiten Zeitraums</translation>
    </message>
    <message>
      <source>Weeks</source>
      <translation>Wochen</translation>
    </message>
    <message>
      <source>to</source>
      <translation>bis</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::PeriodsView</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>Appeared</source>
      <translation>Neu</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <source>Compare typical runs</source>
      <translation>Typische Läufe vergleichen</translation>
    </message>
    <message>
      <source>Export as</source>
      <translation>Exportieren als</translation>
    </message>
    <message>
      <source>Export the review</source>
      <translation>Auswertung exportieren</translation>
    </message>
    <message>
      <source>Failures</source>
      <translation>Fehlschläge</translation>
    </message>
    <message>
      <source>Improved</source>
      <translation>Besser</translation>
    </message>
    <message>
      <source>List its runs</source>
      <translation>Läufe auflisten</translation>
    </message>
    <message>
      <source>Median after</source>
      <translation>Median nachher</translation>
    </message>
    <message>
      <source>Median before</source>
      <translation>Median vorher</translation>
    </message>
    <message>
      <source>No series of jobs or queries to show for these periods.</source>
      <translation>Für diese Zeiträume gibt es keine Serien von Jobs oder Abfragen.</translation>
    </message>
    <message>
      <source>Open a row to compare a typical run of each period.</source>
      <translation>Eine Zeile öffnet zwei typische Läufe.</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>Serie</translation>
    </message>
    <message>
      <source>Series in the two periods</source>
      <translation>Serien in beiden Zeiträumen</translation>
    </message>
    <message>
      <source>Steady</source>
      <translation>Stabil</translation>
    </message>
    <message>
      <source>Time added</source>
      <translation>Mehrzeit</translation>
    </message>
    <message>
      <source>Totals and movers</source>
      <translation>Summen und Änderungen</translation>
    </message>
    <message>
      <source>Typical durations</source>
      <translation>Typische Dauer</translation>
    </message>
    <message>
      <source>Vanished</source>
      <translation>Entfallen</translation>
    </message>
    <message>
      <source>Worsened</source>
      <translation>Schlechter</translation>
    </message>
    <message>
      <source>review</source>
      <translation>Auswertung</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::PlanChangesView</name>
    <message>
      <source>Against the baseline's median run, of %1.</source>
      <translation>Verglichen mit dem Median-Lauf der Baseline vom %1.</translation>
    </message>
    <message>
      <source>Duration: %1.</source>
      <translation>Dauer: %1.</translation>
    </message>
    <message>
      <source>Open the query</source>
      <translation>Abfrage öffnen</translation>
    </message>
    <message>
      <source>Query</source>
      <translation>Abfrage</translation>
    </message>
    <message>
      <source>Red grew, and green shrank.</source>
      <translation>Rot hat zugenommen, Grün abgenommen.</translation>
    </message>
    <message>
      <source>The baseline's median run did not have this query.</source>
      <translation>Der mittlere Lauf der Baseline hatte diese Abfrage nicht.</translation>
    </message>
    <message>
      <source>The earlier run did not have this query.</source>
      <translation>Der frühere Lauf hatte diese Abfrage nicht.</translation>
    </message>
    <message>
      <source>The later run did not have this query.</source>
      <translation>Der spätere Lauf hatte diese Abfrage nicht.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::PlanPanel</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>Colour by</source>
      <translation>Färben nach</translation>
    </message>
    <message>
      <source>Colour: %1</source>
      <translation>Farbe: %1</translation>
    </message>
    <message>
      <source>Colour: change in %1</source>
      <translation>Farbe: %1 (Änderung)</translation>
    </message>
    <message>
      <source>Find an operator, table or column</source>
      <translation>Operator, Tabelle oder Spalte suchen</translation>
    </message>
    <message>
      <source>No operator matches.</source>
      <translation>Kein Operator passt.</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation>Operatoren</translation>
    </message>
    <message>
      <source>Operators that only hand rows on and cost little, such as projections and reads of a shuffle</source>
      <translation>Operatoren, die Zeilen nur weiterreichen und wenig kosten, etwa Projektionen und das Lesen eines Shuffles</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>Plan</translation>
    </message>
    <message>
      <source>Show plumbing (%1)</source>
      <translation>Hilfsoperatoren (%1)</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>Tree</source>
      <translation>Baum</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::PlanWords</name>
    <message>
      <source>%1 rows</source>
      <translation>%1 Zeilen</translation>
    </message>
    <message>
      <source>1 row</source>
      <translation>1 Zeile</translation>
    </message>
    <message>
      <source>est. %1</source>
      <translation>erw. %1</translation>
    </message>
    <message>
      <source>est. %1 each</source>
      <translation>erw. je %1</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::PoolPanel</name>
    <message>
      <source> GB</source>
      <translation> GB</translation>
    </message>
    <message>
      <source> at once</source>
      <translation> zugleich</translation>
    </message>
    <message>
      <source>%1 more runs, which held the least, are not drawn.</source>
      <translation>%1 weitere Läufe, die am wenigsten belegten, sind nicht gezeichnet.</translation>
    </message>
    <message>
      <source>Impala's reason: %1</source>
      <translation>Begründung von Impala: %1</translation>
    </message>
    <message>
      <source>MEM_LIMIT as it was</source>
      <translation>MEM_LIMIT wie bisher</translation>
    </message>
    <message>
      <source>No replay of this queue is known to give the recorded waits, so there is no estimate for other limits. The case may lack some of the pool's queries, or other pools filled the hosts.</source>
      <translation>Keine Simulation dieser Warteschlange ergibt nachweislich die aufgezeichneten Wartezeiten, daher gibt es keine Schätzung für andere Grenzen. Dem Fall fehlen vielleicht Abfragen des Pools, oder andere Pools füllten die Hosts.</translation>
    </message>
    <message>
      <source>Pool</source>
      <translation>Pool</translation>
    </message>
    <message>
      <source>Queries at once</source>
      <translation>Abfragen zugleich</translation>
    </message>
    <message>
      <source>What if</source>
      <translation>Was wäre, wenn</translation>
    </message>
    <message>
      <source>Who held the pool</source>
      <translation>Wer den Pool belegte</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::PoolWords</name>
    <message>
      <source>Admitted memory</source>
      <translation>Zugelassener Speicher</translation>
    </message>
    <message>
      <source>From %1</source>
      <translation>Ab %1</translation>
    </message>
    <message>
      <source>Held by</source>
      <translation>Belegt von</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Speicher</translation>
    </message>
    <message>
      <source>Memory held, each job's mean</source>
      <translation>Belegter Speicher, Mittel je Job</translation>
    </message>
    <message>
      <source>Memory: %1</source>
      <translation>Speicher: %1</translation>
    </message>
    <message>
      <source>Ran</source>
      <translation>Lief</translation>
    </message>
    <message>
      <source>Ran for</source>
      <translation>Laufzeit</translation>
    </message>
    <message>
      <source>Ran for %1</source>
      <translation>Lief %1</translation>
    </message>
    <message>
      <source>Ran, with a finding</source>
      <translation>Lief, mit Befund</translation>
    </message>
    <message>
      <source>Running at once</source>
      <translation>Gleichzeitig</translation>
    </message>
    <message>
      <source>Share of the wait</source>
      <translation>Anteil an der Wartezeit</translation>
    </message>
    <message>
      <source>This job</source>
      <translation>Dieser Job</translation>
    </message>
    <message>
      <source>This query</source>
      <translation>Diese Abfrage</translation>
    </message>
    <message>
      <source>This wait</source>
      <translation>Diese Wartezeit</translation>
    </message>
    <message>
      <source>Timed out</source>
      <translation>Zeit abgelaufen</translation>
    </message>
    <message>
      <source>Timed out after %1</source>
      <translation>Zeit abgelaufen nach %1</translation>
    </message>
    <message>
      <source>User</source>
      <translation>Benutzer</translation>
    </message>
    <message>
      <source>Waited</source>
      <translation>Gewartet</translation>
    </message>
    <message>
      <source>Waited %1</source>
      <translation>%1 gewartet</translation>
    </message>
    <message>
      <source>Why it was slow</source>
      <translation>Grund der Langsamkeit</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::Presenter</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>Copy the fix</source>
      <translation>Behebung kopieren</translation>
    </message>
    <message>
      <source>End (Esc)</source>
      <translation>Beenden (Esc)</translation>
    </message>
    <message>
      <source>Laying out the slides…</source>
      <translation>Folien werden gesetzt…</translation>
    </message>
    <message>
      <source>Next slide</source>
      <translation>Nächste Folie</translation>
    </message>
    <message>
      <source>Previous slide</source>
      <translation>Vorige Folie</translation>
    </message>
    <message>
      <source>Show evidence</source>
      <translation>Beleg zeigen</translation>
    </message>
    <message>
      <source>The arrow keys step through the slides.</source>
      <translation>Die Pfeiltasten blättern durch die Folien.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::PricesDialog</name>
    <message>
      <source>$, €, CHF</source>
      <translation>€, $, CHF</translation>
    </message>
    <message>
      <source>%1: a GB-hour</source>
      <translation>%1: eine GB-Stunde</translation>
    </message>
    <message>
      <source>%1: a core-hour</source>
      <translation>%1: eine Kernstunde</translation>
    </message>
    <message>
      <source>A GB-hour</source>
      <translation>Eine GB-Stunde</translation>
    </message>
    <message>
      <source>A core-hour</source>
      <translation>Eine Kernstunde</translation>
    </message>
    <message>
      <source>A run costs the cores and the memory that it held, at the prices of its environment. If one price covers both, leave the other empty. The prices are kept in the case.</source>
      <translation>Ein Lauf kostet die Kerne und den Speicher, die er belegt hat, zu den Preisen seiner Umgebung. Deckt ein Preis beides ab, lassen Sie den anderen leer. Die Preise werden im Fall gespeichert.</translation>
    </message>
    <message>
      <source>All runs</source>
      <translation>Alle Läufe</translation>
    </message>
    <message>
      <source>All that are left empty</source>
      <translation>Alle, die leer bleiben</translation>
    </message>
    <message>
      <source>Currency</source>
      <translation>Währung</translation>
    </message>
    <message>
      <source>Environment</source>
      <translation>Umgebung</translation>
    </message>
    <message>
      <source>Prices</source>
      <translation>Preise</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::ProfileTabs</name>
    <message>
      <source>Counters</source>
      <translation>Zähler</translation>
    </message>
    <message>
      <source>Fragments</source>
      <translation>Fragmente</translation>
    </message>
    <message>
      <source>Hosts</source>
      <translation>Hosts</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>Plan</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::ProfileWords</name>
    <message>
      <source>At</source>
      <translation>Nach</translation>
    </message>
    <message>
      <source>Compiling</source>
      <translation>Kompilieren</translation>
    </message>
    <message>
      <source>Compiling: analysing and optimising</source>
      <translation>Kompilieren: Analysieren und Optimieren</translation>
    </message>
    <message>
      <source>Compiling: checking permissions</source>
      <translation>Kompilieren: Berechtigungen prüfen</translation>
    </message>
    <message>
      <source>Compiling: listing partitions</source>
      <translation>Kompilieren: Partitionen auflisten</translation>
    </message>
    <message>
      <source>Compiling: parsing</source>
      <translation>Kompilieren: Parsen</translation>
    </message>
    <message>
      <source>Compiling: planning for Tez</source>
      <translation>Kompilieren: Planen für Tez</translation>
    </message>
    <message>
      <source>Event</source>
      <translation>Ereignis</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Host</translation>
    </message>
    <message>
      <source>Instances</source>
      <translation>Instanzen</translation>
    </message>
    <message>
      <source>Longest time</source>
      <translation>Längste Zeit</translation>
    </message>
    <message>
      <source>Operator</source>
      <translation>Operator</translation>
    </message>
    <message>
      <source>Peak memory</source>
      <translation>Speicherspitze</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>Gelesen</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>Läuft</translation>
    </message>
    <message>
      <source>Running: building the DAG</source>
      <translation>Ausführen: DAG aufbauen</translation>
    </message>
    <message>
      <source>Running: getting a Tez session</source>
      <translation>Ausführen: Tez-Sitzung holen</translation>
    </message>
    <message>
      <source>Running: moving files</source>
      <translation>Ausführen: Dateien verschieben</translation>
    </message>
    <message>
      <source>Running: renaming files</source>
      <translation>Ausführen: Dateien umbenennen</translation>
    </message>
    <message>
      <source>Running: submitting the DAG</source>
      <translation>Ausführen: DAG einreichen</translation>
    </message>
    <message>
      <source>Running: the DAG</source>
      <translation>Ausführen: der DAG</translation>
    </message>
    <message>
      <source>Running: until the DAG started</source>
      <translation>Ausführen: bis zum Start des DAG</translation>
    </message>
    <message>
      <source>Spilled</source>
      <translation>Ausgelagert</translation>
    </message>
    <message>
      <source>System CPU</source>
      <translation>System-CPU</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Took</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>User CPU</source>
      <translation>User-CPU</translation>
    </message>
    <message>
      <source>Waiting for locks</source>
      <translation>Warten auf Sperren</translation>
    </message>
    <message>
      <source>Waiting for the compile lock</source>
      <translation>Warten auf die Kompiliersperre</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::QueriesPage</name>
    <message>
      <source>Check SQL</source>
      <translation>SQL prüfen</translation>
    </message>
    <message>
      <source>This case has no queries. Import Impala profiles, query logs or SQL scripts.</source>
      <translation>Dieser Fall hat keine Abfragen. Importieren Sie Impala-Profile, Abfrage-Logs oder SQL-Skripte.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::QueryDetail</name>
    <message>
      <source>Close the detail</source>
      <translation>Details schließen</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Vergleich</translation>
    </message>
    <message>
      <source>Copy SQL</source>
      <translation>SQL kopieren</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Details</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>Hide or show the list</source>
      <translation>Liste aus- oder einblenden</translation>
    </message>
    <message>
      <source>List its %1 jobs</source>
      <translation>Die %1 Jobs auflisten</translation>
    </message>
    <message>
      <source>MERGE rewrite</source>
      <translation>MERGE-Umformung</translation>
    </message>
    <message>
      <source>No SQL issues.</source>
      <translation>Keine SQL-Probleme.</translation>
    </message>
    <message>
      <source>Open its job</source>
      <translation>Zugehörigen Job öffnen</translation>
    </message>
    <message>
      <source>Pool</source>
      <translation>Pool</translation>
    </message>
    <message>
      <source>Show who held the pool</source>
      <translation>Zeigen, wer den Pool belegte</translation>
    </message>
    <message>
      <source>Stages</source>
      <translation>Stages</translation>
    </message>
    <message>
      <source>The source gives no error text.</source>
      <translation>Die Quelle nennt keinen Fehlertext.</translation>
    </message>
    <message>
      <source>The source has no SQL for this query.</source>
      <translation>Die Quelle enthält kein SQL zu dieser Abfrage.</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Trend</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::QueryFacts</name>
    <message>
      <source>Called from</source>
      <translation>Aufgerufen von</translation>
    </message>
    <message>
      <source>Database</source>
      <translation>Datenbank</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>Engine</translation>
    </message>
    <message>
      <source>Environment</source>
      <translation>Umgebung</translation>
    </message>
    <message>
      <source>Fingerprint</source>
      <translation>Fingerabdruck</translation>
    </message>
    <message>
      <source>ID</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>Peak memory</source>
      <translation>Speicherspitze</translation>
    </message>
    <message>
      <source>Planning</source>
      <translation>Planung</translation>
    </message>
    <message>
      <source>Pool</source>
      <translation>Pool</translation>
    </message>
    <message>
      <source>Queued</source>
      <translation>Wartend</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>Gelesen</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Start</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabellen</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Typ</translation>
    </message>
    <message>
      <source>User</source>
      <translation>Benutzer</translation>
    </message>
    <message>
      <source>and %1 more</source>
      <translation>und %1 weitere</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::QueryStages</name>
    <message>
      <source>Operators</source>
      <translation>Operatoren</translation>
    </message>
    <message>
      <source>Stage</source>
      <translation>Stage</translation>
    </message>
    <message>
      <source>Stage %1</source>
      <translation>Stage %1</translation>
    </message>
    <message>
      <source>Task time</source>
      <translation>Task-Zeit</translation>
    </message>
    <message>
      <source>Tasks</source>
      <translation>Tasks</translation>
    </message>
    <message>
      <source>Wall time</source>
      <translation>Verstrichene Zeit</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::RankedList</name>
    <message>
      <source>Show more</source>
      <translation>Mehr zeigen</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::ReportComposer</name>
    <message>
      <source>%1 pages</source>
      <translation>%1 Seiten</translation>
    </message>
    <message>
      <source>%1 slides</source>
      <translation>%1 Folien</translation>
    </message>
    <message>
      <source>1 page</source>
      <translation>1 Seite</translation>
    </message>
    <message>
      <source>1 slide</source>
      <translation>1 Folie</translation>
    </message>
    <message>
      <source>Also for &amp;later reports</source>
      <translation>Auch für &amp;spätere</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Compose the report</source>
      <translation>Bericht zusammenstellen</translation>
    </message>
    <message>
      <source>Customer</source>
      <translation>Kunde</translation>
    </message>
    <message>
      <source>Export a report</source>
      <translation>Bericht exportieren</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>HTML, in one file</source>
      <translation>HTML, in einer Datei</translation>
    </message>
    <message>
      <source>Hide &amp;names</source>
      <translation>&amp;Namen verbergen</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <source>Keep and export…</source>
      <translation>Behalten und exportieren…</translation>
    </message>
    <message>
      <source>Keeps this choice in the case, for the presentation and for plumbline-cli report.</source>
      <translation>Speichert diese Auswahl im Fall, für die Präsentation und für plumbline-cli report.</translation>
    </message>
    <message>
      <source>Laying out…</source>
      <translation>Wird gesetzt…</translation>
    </message>
    <message>
      <source>List all</source>
      <translation>Alle zeigen</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>Nach unten</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Nach oben</translation>
    </message>
    <message>
      <source>Otherwise a report on other runs gets a new summary, so that no figure is stale.</source>
      <translation>Sonst erhält ein Bericht über andere Läufe eine neue Zusammenfassung, damit keine Zahl veraltet ist.</translation>
    </message>
    <message>
      <source>PDF report</source>
      <translation>PDF-Bericht</translation>
    </message>
    <message>
      <source>PDF slides</source>
      <translation>PDF-Folien</translation>
    </message>
    <message>
      <source>Parts</source>
      <translation>Teile</translation>
    </message>
    <message>
      <source>Report on</source>
      <translation>Bericht über</translation>
    </message>
    <message>
      <source>Restore the defaults</source>
      <translation>Vorgaben wiederherstellen</translation>
    </message>
    <message>
      <source>Save the &amp;key to them, for yourself</source>
      <translation>Den S&amp;chlüssel dazu für Sie selbst speichern</translation>
    </message>
    <message>
      <source>Save the key, which has the real names</source>
      <translation>Schlüssel mit den echten Namen speichern</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Zusammenfassung</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>The current filter</source>
      <translation>Den aktuellen Filter</translation>
    </message>
    <message>
      <source>The latest whole month</source>
      <translation>Den letzten ganzen Monat</translation>
    </message>
    <message>
      <source>The latest whole quarter</source>
      <translation>Das letzte ganze Quartal</translation>
    </message>
    <message>
      <source>The latest whole week</source>
      <translation>Die letzte ganze Woche</translation>
    </message>
    <message>
      <source>The preview has the same content, on pages.</source>
      <translation>Die Vorschau zeigt denselben Inhalt auf Seiten.</translation>
    </message>
    <message>
      <source>The selected job, query or table</source>
      <translation>Die Auswahl: Job, Abfrage oder Tabelle</translation>
    </message>
    <message>
      <source>The whole case</source>
      <translation>Den ganzen Fall</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>Write it anew</source>
      <translation>Neu schreiben</translation>
    </message>
    <message>
      <source>Your own title, customer and summary are left out, as they may hold names.</source>
      <translation>Ihre eigenen Angaben zu Titel, Kunde und Zusammenfassung entfallen, da sie Namen enthalten können.</translation>
    </message>
    <message>
      <source>Your summary was written for other runs, so a new one takes its place.</source>
      <translation>Ihre Zusammenfassung wurde für andere Läufe geschrieben, daher tritt eine neue an ihre Stelle.</translation>
    </message>
    <message>
      <source>private-key</source>
      <translation>privater-schluessel</translation>
    </message>
    <message>
      <source>report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <source>slides</source>
      <translation>folien</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::ReportExport</name>
    <message>
      <source>Cannot write %1.</source>
      <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
      <source>Cannot write %1: %2</source>
      <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
      <source>Search: %1</source>
      <translation>Suche: %1</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::ResourcesPage</name>
    <message>
      <source>All runs</source>
      <translation>Alle Läufe</translation>
    </message>
    <message>
      <source>Cores held</source>
      <translation>Kerne belegt</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Kosten</translation>
    </message>
    <message>
      <source>Enter your prices</source>
      <translation>Preise eingeben</translation>
    </message>
    <message>
      <source>List the jobs</source>
      <translation>Jobs auflisten</translation>
    </message>
    <message>
      <source>List the queries</source>
      <translation>Abfragen auflisten</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Messgröße</translation>
    </message>
    <message>
      <source>Memory held</source>
      <translation>Speicher belegt</translation>
    </message>
    <message>
      <source>Nothing to show</source>
      <translation>Nichts anzuzeigen</translation>
    </message>
    <message>
      <source>Prices…</source>
      <translation>Preise…</translation>
    </message>
    <message>
      <source>Put in a team…</source>
      <translation>Einem Team zuordnen…</translation>
    </message>
    <message>
      <source>Resources</source>
      <translation>Ressourcen</translation>
    </message>
    <message>
      <source>Teams…</source>
      <translation>Teams…</translation>
    </message>
    <message>
      <source>The rules hold names, so they are hidden too.</source>
      <translation>Die Regeln enthalten Namen und sind daher ebenfalls verborgen.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::RunList</name>
    <message>
      <source>%1 issues</source>
      <translation>%1 Probleme</translation>
    </message>
    <message>
      <source>%1, attempt %2</source>
      <translation>%1, Versuch %2</translation>
    </message>
    <message>
      <source>1 issue</source>
      <translation>1 Problem</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Keine</translation>
    </message>
    <message>
      <source>Not parsed</source>
      <translation>Nicht analysiert</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::RunPicker</name>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Choose</source>
      <translation>Wählen</translation>
    </message>
    <message>
      <source>Choose a job or query</source>
      <translation>Job oder Abfrage wählen</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>Jobs</source>
      <translation>Jobs</translation>
    </message>
    <message>
      <source>Jobs or queries</source>
      <translation>Jobs oder Abfragen</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Nothing matches.</source>
      <translation>Keine Treffer.</translation>
    </message>
    <message>
      <source>Only runs of the same series</source>
      <translation>Nur Läufe derselben Serie</translation>
    </message>
    <message>
      <source>Queries</source>
      <translation>Abfragen</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Gestartet</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>The latest %1 matches are listed.</source>
      <translation>Die neuesten %1 Treffer sind aufgeführt.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::RunsPanel</name>
    <message>
      <source>Compare the two selected</source>
      <translation>Die zwei gewählten vergleichen</translation>
    </message>
    <message>
      <source>Compare with baseline</source>
      <translation>Mit Baseline vergleichen</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Als CSV exportieren…</translation>
    </message>
    <message>
      <source>Filters with their counts</source>
      <translation>Filter mit ihrer Trefferzahl</translation>
    </message>
    <message>
      <source>Fold the list, to enlarge the detail</source>
      <translation>Liste einklappen, um die Details zu vergrößern</translation>
    </message>
    <message>
      <source>Groups</source>
      <translation>Gruppen</translation>
    </message>
    <message>
      <source>Hide %L1 commands</source>
      <translation>%L1 Befehle ausblenden</translation>
    </message>
    <message>
      <source>Hide 1 command</source>
      <translation>1 Befehl ausblenden</translation>
    </message>
    <message>
      <source>Jobs</source>
      <translation>Jobs</translation>
    </message>
    <message>
      <source>Jobs (%1)</source>
      <translation>Jobs (%1)</translation>
    </message>
    <message>
      <source>No job matches the filters.</source>
      <translation>Kein Job passt zu den Filtern.</translation>
    </message>
    <message>
      <source>No query matches the filters.</source>
      <translation>Keine Abfrage passt zu den Filtern.</translation>
    </message>
    <message>
      <source>Pin as the baseline of their series</source>
      <translation>Als Baseline ihrer Serie fixieren</translation>
    </message>
    <message>
      <source>Queries</source>
      <translation>Abfragen</translation>
    </message>
    <message>
      <source>Queries (%1)</source>
      <translation>Abfragen (%1)</translation>
    </message>
    <message>
      <source>Show %L1 commands</source>
      <translation>%L1 Befehle einblenden</translation>
    </message>
    <message>
      <source>Show 1 command</source>
      <translation>1 Befehl einblenden</translation>
    </message>
    <message>
      <source>Spark commands that succeeded without running a task, such as SET or CREATE VIEW</source>
      <translation>Spark-Befehle, die erfolgreich waren, ohne einen Task auszuführen, etwa SET oder CREATE VIEW</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::RunsView</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>%2 times: %1</source>
      <translation>%2-mal: %1</translation>
    </message>
    <message>
      <source>A duration is unknown.</source>
      <translation>Eine Dauer ist unbekannt.</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Nachher</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Vorher</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <source>Changed steps</source>
      <translation>Geänderte Schritte</translation>
    </message>
    <message>
      <source>Changed steps (%1)</source>
      <translation>Geänderte Schritte (%1)</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>Ändern…</translation>
    </message>
    <message>
      <source>Choose a job or query…</source>
      <translation>Job oder Abfrage wählen…</translation>
    </message>
    <message>
      <source>Choose another run…</source>
      <translation>Anderen Lauf wählen…</translation>
    </message>
    <message>
      <source>Compare a run with its baseline, or with another</source>
      <translation>Einen Lauf mit seiner Baseline oder einem anderen vergleichen</translation>
    </message>
    <message>
      <source>Compare with…</source>
      <translation>Vergleichen mit…</translation>
    </message>
    <message>
      <source>Difference</source>
      <translation>Differenz</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>Likely causes</source>
      <translation>Wahrscheinliche Ursachen</translation>
    </message>
    <message>
      <source>List its runs</source>
      <translation>Läufe auflisten</translation>
    </message>
    <message>
      <source>Medians of the runs from %1</source>
      <translation>Mediane der Läufe ab %1</translation>
    </message>
    <message>
      <source>No operators are recorded.</source>
      <translation>Es sind keine Operatoren aufgezeichnet.</translation>
    </message>
    <message>
      <source>No recorded setting differs.</source>
      <translation>Keine aufgezeichnete Einstellung weicht ab.</translation>
    </message>
    <message>
      <source>No recorded step of the plan differs.</source>
      <translation>Kein aufgezeichneter Planschritt weicht ab.</translation>
    </message>
    <message>
      <source>No stages are recorded.</source>
      <translation>Es sind keine Stages aufgezeichnet.</translation>
    </message>
    <message>
      <source>Nothing that is recorded accounts for the difference.</source>
      <translation>Nichts Aufgezeichnetes erklärt den Unterschied.</translation>
    </message>
    <message>
      <source>Nothing to compare with</source>
      <translation>Nichts zum Vergleichen</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Operator</source>
      <translation>Operator</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation>Operatoren</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>Plan</translation>
    </message>
    <message>
      <source>See which stage, operator, setting or input makes the difference.</source>
      <translation>Sehen Sie, welche Stage, welcher Operator, welche Einstellung oder Eingabe den Unterschied macht.</translation>
    </message>
    <message>
      <source>Setting</source>
      <translation>Einstellung</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Settings (%1)</source>
      <translation>Einstellungen (%1)</translation>
    </message>
    <message>
      <source>Show on the plan</source>
      <translation>Im Plan zeigen</translation>
    </message>
    <message>
      <source>Stage</source>
      <translation>Stage</translation>
    </message>
    <message>
      <source>Stages</source>
      <translation>Stages</translation>
    </message>
    <message>
      <source>Step of the plan</source>
      <translation>Planschritt</translation>
    </message>
    <message>
      <source>The durations are within 10% of each other.</source>
      <translation>Die Dauern weichen höchstens 10 % voneinander ab.</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Gesamt</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>Summen</translation>
    </message>
    <message>
      <source>Use the baseline</source>
      <translation>Baseline verwenden</translation>
    </message>
    <message>
      <source>unset</source>
      <translation>nicht gesetzt</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::SearchBox</name>
    <message>
      <source>%L1 jobs</source>
      <translation>%L1 Jobs</translation>
    </message>
    <message>
      <source>%L1 queries</source>
      <translation>%L1 Abfragen</translation>
    </message>
    <message>
      <source>1 job</source>
      <translation>1 Job</translation>
    </message>
    <message>
      <source>1 query</source>
      <translation>1 Abfrage</translation>
    </message>
    <message>
      <source>For example, %1</source>
      <translation>Zum Beispiel %1</translation>
    </message>
    <message>
      <source>Open the table</source>
      <translation>Tabelle öffnen</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <source>Search, filter or go to (%1)</source>
      <translation>Suchen, filtern, öffnen (%1)</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>Serie</translation>
    </message>
    <message>
      <source>Series in %1</source>
      <translation>Serie in %1</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::SearchableTable</name>
    <message>
      <source>Find in this table</source>
      <translation>In dieser Tabelle suchen</translation>
    </message>
    <message>
      <source>No row matches.</source>
      <translation>Keine Zeile passt.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::SettingsDialog</name>
    <message>
      <source>&amp;Strict mode</source>
      <translation>&amp;Strenger Modus</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <source>Default: %1</source>
      <translation>Standard: %1</translation>
    </message>
    <message>
      <source>General</source>
      <translation>Allgemein</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <source>Like the system</source>
      <translation>Wie das System</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Strict mode fails a job or query that is past either of a check's limits, however small the effect, and compares names as they are written. Expect most real work to fail it.</source>
      <translation>Im strengen Modus schlägt ein Job oder eine Abfrage fehl, sobald einer der Grenzwerte einer Prüfung überschritten ist, so klein die Wirkung auch sei, und Namen werden wörtlich verglichen. Die meisten echten Läufe bestehen ihn nicht.</translation>
    </message>
    <message>
      <source>The mode and the limits are kept in the case. Changing them runs the checks again; no file is read again.</source>
      <translation>Modus und Grenzwerte werden im Fall gespeichert. Nach einer Änderung laufen die Prüfungen erneut; keine Datei wird neu gelesen.</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Farbschema</translation>
    </message>
    <message>
      <source>Verdicts</source>
      <translation>Ergebnisse</translation>
    </message>
    <message>
      <source>rows/s</source>
      <translation>Zeilen/s</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::SheetPreview</name>
    <message>
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::SheetWords</name>
    <message>
      <source>Fragment %1</source>
      <translation>Fragment %1</translation>
    </message>
    <message>
      <source>Stage %1</source>
      <translation>Stage %1</translation>
    </message>
    <message>
      <source>Stages %1</source>
      <translation>Stages %1</translation>
    </message>
    <message>
      <source>task time %1</source>
      <translation>Task-Zeit %1</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::Sidebar</name>
    <message>
      <source>%1k</source>
      <translation>%1 Tsd.</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Vergleich</translation>
    </message>
    <message>
      <source>Hosts</source>
      <translation>Hosts</translation>
    </message>
    <message>
      <source>Jobs</source>
      <translation>Jobs</translation>
    </message>
    <message>
      <source>Made-up demo data</source>
      <translation>Erfundene Demodaten</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Übersicht</translation>
    </message>
    <message>
      <source>Queries</source>
      <translation>Abfragen</translation>
    </message>
    <message>
      <source>Resources</source>
      <translation>Ressourcen</translation>
    </message>
    <message>
      <source>SQL console</source>
      <translation>SQL-Konsole</translation>
    </message>
    <message>
      <source>Sources</source>
      <translation>Quellen</translation>
    </message>
    <message>
      <source>Strict mode</source>
      <translation>Strenger Modus</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabellen</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::SizeChart</name>
    <message>
      <source>Cores</source>
      <translation>Kerne</translation>
    </message>
    <message>
      <source>Recommended</source>
      <translation>Empfohlen</translation>
    </message>
    <message>
      <source>This run</source>
      <translation>Dieser Lauf</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::Slides</name>
    <message>
      <source>Slide</source>
      <translation>Folie</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::SourcesPage</name>
    <message>
      <source>%1
%2 run</source>
      <translation>%1
%2 Lauf</translation>
    </message>
    <message>
      <source>%1
%2 runs</source>
      <translation>%1
%2 Läufe</translation>
    </message>
    <message>
      <source>%1, with %2 queries</source>
      <translation>%1, mit %2 Abfragen</translation>
    </message>
    <message>
      <source>%1, with %2 query</source>
      <translation>%1, mit %2 Abfrage</translation>
    </message>
    <message>
      <source>Days covered</source>
      <translation>Erfasste Tage</translation>
    </message>
    <message>
      <source>Delta Lake or Iceberg</source>
      <translation>Delta Lake oder Iceberg</translation>
    </message>
    <message>
      <source>Every file was read, and no engine has a gap.</source>
      <translation>Jede Datei wurde gelesen, und keine Engine hat eine Lücke.</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>Files (%1)</source>
      <translation>Dateien (%1)</translation>
    </message>
    <message>
      <source>Gap</source>
      <translation>Lücke</translation>
    </message>
    <message>
      <source>Has runs</source>
      <translation>Mit Läufen</translation>
    </message>
    <message>
      <source>Imports (%1)</source>
      <translation>Importe (%1)</translation>
    </message>
    <message>
      <source>Nothing is missing</source>
      <translation>Nichts fehlt</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabellen</translation>
    </message>
    <message>
      <source>What arrived</source>
      <translation>Was angekommen ist</translation>
    </message>
    <message>
      <source>What is missing, and what to ask for</source>
      <translation>Was fehlt und was anzufordern ist</translation>
    </message>
    <message>
      <source>job</source>
      <translation>Job</translation>
    </message>
    <message>
      <source>jobs</source>
      <translation>Jobs</translation>
    </message>
    <message>
      <source>queries</source>
      <translation>Abfragen</translation>
    </message>
    <message>
      <source>query</source>
      <translation>Abfrage</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::SqlExamples</name>
    <message>
      <source>How many queries fail each day?</source>
      <translation>Wie viele Abfragen schlagen pro Tag fehl?</translation>
    </message>
    <message>
      <source>Which checks cost the most time?</source>
      <translation>Welche Prüfungen kosten die meiste Zeit?</translation>
    </message>
    <message>
      <source>Which hosts fail most?</source>
      <translation>Auf welchen Hosts schlägt am meisten fehl?</translation>
    </message>
    <message>
      <source>Which row estimates are furthest off?</source>
      <translation>Welche Zeilenschätzungen liegen am weitesten daneben?</translation>
    </message>
    <message>
      <source>Which stages spill most?</source>
      <translation>Welche Stages lagern am meisten aus?</translation>
    </message>
    <message>
      <source>Who queried each table between 9 and 10?</source>
      <translation>Wer hat welche Tabelle zwischen 9 und 10 Uhr abgefragt?</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::SqlView</name>
    <message>
      <source>-- The rest is too long to show. Copy SQL copies all of it.</source>
      <translation>-- Der Rest ist zu lang für die Anzeige. „SQL kopieren“ kopiert alles.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::StackChart</name>
    <message>
      <source>Limit: %1</source>
      <translation>Grenze: %1</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::StageSummary</name>
    <message>
      <source>Open its query</source>
      <translation>Zugehörige Abfrage öffnen</translation>
    </message>
    <message>
      <source>Operators:</source>
      <translation>Operatoren:</translation>
    </message>
    <message>
      <source>Task time</source>
      <translation>Task-Zeit</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::StageTimelineView</name>
    <message>
      <source>Cores over time</source>
      <translation>Kerne im Zeitverlauf</translation>
    </message>
    <message>
      <source>Cores over time: %1 busy</source>
      <translation>Kerne im Zeitverlauf: %1 beschäftigt</translation>
    </message>
    <message>
      <source>Cores over time: the log lacks some tasks</source>
      <translation>Kerne im Zeitverlauf: Im Log fehlen einige Tasks</translation>
    </message>
    <message>
      <source>Tasks running over time</source>
      <translation>Laufende Tasks im Zeitverlauf</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::StartPage</name>
    <message>
      <source>Drop a bundle here</source>
      <translation>Paket hier ablegen</translation>
    </message>
    <message>
      <source>Open a folder…</source>
      <translation>Ordner öffnen…</translation>
    </message>
    <message>
      <source>Open files…</source>
      <translation>Dateien öffnen…</translation>
    </message>
    <message>
      <source>Or paste an Impala profile with %1. Nothing leaves this computer.</source>
      <translation>Oder fügen Sie mit %1 ein Impala-Profil ein. Nichts verlässt diesen Computer.</translation>
    </message>
    <message>
      <source>Recent cases</source>
      <translation>Zuletzt geöffnete Fälle</translation>
    </message>
    <message>
      <source>Spark event logs, MapReduce and Hive histories, Impala profiles, SQL files, and Delta and Iceberg tables, as files, folders or archives.</source>
      <translation>Spark-Event-Logs, Verläufe von MapReduce und Hive, Impala-Profile, SQL-Dateien sowie Delta- und Iceberg-Tabellen, als Dateien, Ordner oder Archive.</translation>
    </message>
    <message>
      <source>Try the demo</source>
      <translation>Demo ausprobieren</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::StreamView</name>
    <message>
      <source>%1 batches</source>
      <translation>%1 Batches</translation>
    </message>
    <message>
      <source>1 batch</source>
      <translation>1 Batch</translation>
    </message>
    <message>
      <source>Batch %1
Finding new input: %2
Planning: %3
Processing: %4
Committing offsets: %5</source>
      <translation>Batch %1
Suche nach neuer Eingabe: %2
Planung: %3
Verarbeitung: %4
Commit der Offsets: %5</translation>
    </message>
    <message>
      <source>No lasting change was found in these batches.</source>
      <translation>In diesen Batches wurde keine dauerhafte Änderung gefunden.</translation>
    </message>
    <message>
      <source>Stream</source>
      <translation>Stream</translation>
    </message>
    <message>
      <source>The stream died: %1</source>
      <translation>Der Stream brach ab: %1</translation>
    </message>
    <message>
      <source>from %1</source>
      <translation>aus %1</translation>
    </message>
    <message>
      <source>state in %1, with a watermark</source>
      <translation>Zustand in %1, mit Watermark</translation>
    </message>
    <message>
      <source>state in %1, with no watermark</source>
      <translation>Zustand in %1, ohne Watermark</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::SuggestionList</name>
    <message>
      <source>Suggestions</source>
      <translation>Vorschläge</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::TableDetail</name>
    <message>
      <source>Back to the newest</source>
      <translation>Zurück zur neuesten</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Änderungen</translation>
    </message>
    <message>
      <source>Facts</source>
      <translation>Fakten</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <source>Next version</source>
      <translation>Nächste Version</translation>
    </message>
    <message>
      <source>Partitions</source>
      <translation>Partitionen</translation>
    </message>
    <message>
      <source>Previous version</source>
      <translation>Vorige Version</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Schema</source>
      <translation>Schema</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Usage</source>
      <translation>Nutzung</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>Version</translation>
    </message>
    <message>
      <source>or time</source>
      <translation>oder Zeit</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::TableTab</name>
    <message>
      <source>%1 (net)</source>
      <translation>%1 (netto)</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>(not partitioned)</source>
      <translation>(nicht partitioniert)</translation>
    </message>
    <message>
      <source>Advice</source>
      <translation>Empfehlung</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>Already a partition column</source>
      <translation>Bereits Partitionsspalte</translation>
    </message>
    <message>
      <source>Branch %1</source>
      <translation>Branch %1</translation>
    </message>
    <message>
      <source>Changed rows</source>
      <translation>Geänderte Zeilen</translation>
    </message>
    <message>
      <source>Changes by version</source>
      <translation>Änderungen nach Version</translation>
    </message>
    <message>
      <source>Check that blames the table</source>
      <translation>Prüfung, die auf die Tabelle verweist</translation>
    </message>
    <message>
      <source>Checks that blame the table</source>
      <translation>Prüfungen, die auf die Tabelle verweisen</translation>
    </message>
    <message>
      <source>Click a bar to list the partitions with such files.</source>
      <translation>Ein Klick auf einen Balken listet die Partitionen mit solchen Dateien auf.</translation>
    </message>
    <message>
      <source>Clustering columns</source>
      <translation>Clustering-Spalten</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Spalte</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Spalten</translation>
    </message>
    <message>
      <source>Delete files and deletion vectors</source>
      <translation>Löschdateien und Deletion Vectors</translation>
    </message>
    <message>
      <source>Deleted</source>
      <translation>Gelöscht</translation>
    </message>
    <message>
      <source>Delta log</source>
      <translation>Delta-Log</translation>
    </message>
    <message>
      <source>Distinct values</source>
      <translation>Verschiedene Werte</translation>
    </message>
    <message>
      <source>Distinct values of %1</source>
      <translation>Verschiedene Werte von %1</translation>
    </message>
    <message>
      <source>Double-click one to open it.</source>
      <translation>Ein Doppelklick öffnet einen Eintrag.</translation>
    </message>
    <message>
      <source>Double-click to list the runs.</source>
      <translation>Doppelklicken Sie, um die Läufe aufzulisten.</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Fact</source>
      <translation>Fakt</translation>
    </message>
    <message>
      <source>Facts</source>
      <translation>Fakten</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>Files added</source>
      <translation>Neue Dateien</translation>
    </message>
    <message>
      <source>Files by size</source>
      <translation>Dateien nach Größe</translation>
    </message>
    <message>
      <source>Files removed</source>
      <translation>Entfernte Dateien</translation>
    </message>
    <message>
      <source>Filtered column</source>
      <translation>Gefilterte Spalte</translation>
    </message>
    <message>
      <source>Filtered columns</source>
      <translation>Gefilterte Spalten</translation>
    </message>
    <message>
      <source>First version</source>
      <translation>Erste Version</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>Format version</source>
      <translation>Formatversion</translation>
    </message>
    <message>
      <source>From the files' statistics, which include rows that are marked as deleted and cut long strings.</source>
      <translation>Aus den Statistiken der Dateien, die als gelöscht markierte Zeilen einschließen und lange Zeichenketten kürzen.</translation>
    </message>
    <message>
      <source>Health</source>
      <translation>Zustand</translation>
    </message>
    <message>
      <source>Iceberg metadata</source>
      <translation>Iceberg-Metadaten</translation>
    </message>
    <message>
      <source>Impala plan</source>
      <translation>Impala-Plan</translation>
    </message>
    <message>
      <source>Inserted</source>
      <translation>Eingefügt</translation>
    </message>
    <message>
      <source>Job or query</source>
      <translation>Job oder Abfrage</translation>
    </message>
    <message>
      <source>Jobs and queries that use the table</source>
      <translation>Jobs und Abfragen, die die Tabelle nutzen</translation>
    </message>
    <message>
      <source>Jobs: %1. Queries: %2. A job that ran queries is counted through them.</source>
      <translation>Jobs: %1. Abfragen: %2. Ein Job, der Abfragen ausgeführt hat, zählt über diese.</translation>
    </message>
    <message>
      <source>Last checkpoint</source>
      <translation>Letzter Checkpoint</translation>
    </message>
    <message>
      <source>Last version</source>
      <translation>Letzte Version</translation>
    </message>
    <message>
      <source>List its queries</source>
      <translation>Ihre Abfragen auflisten</translation>
    </message>
    <message>
      <source>Location</source>
      <translation>Speicherort</translation>
    </message>
    <message>
      <source>Manifests</source>
      <translation>Manifeste</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Maximum</translation>
    </message>
    <message>
      <source>Median file</source>
      <translation>Median-Datei</translation>
    </message>
    <message>
      <source>Metadata file</source>
      <translation>Metadatendatei</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <source>Names it</source>
      <translation>Nennt sie</translation>
    </message>
    <message>
      <source>No commit up to this version was made with delta.enableChangeDataFeed.</source>
      <translation>Kein Commit bis zu dieser Version entstand mit delta.enableChangeDataFeed.</translation>
    </message>
    <message>
      <source>No job or query here uses this table.</source>
      <translation>Kein Job und keine Abfrage hier nutzt diese Tabelle.</translation>
    </message>
    <message>
      <source>No property is set.</source>
      <translation>Keine Eigenschaft ist gesetzt.</translation>
    </message>
    <message>
      <source>No rows to show.</source>
      <translation>Keine Zeilen anzuzeigen.</translation>
    </message>
    <message>
      <source>No run blames it, and the case lacks its Delta log or Iceberg metadata.</source>
      <translation>Kein Lauf verweist auf sie als Ursache, und dem Fall fehlen ihr Delta-Log oder ihre Iceberg-Metadaten.</translation>
    </message>
    <message>
      <source>No table matches.</source>
      <translation>Keine Tabelle passt.</translation>
    </message>
    <message>
      <source>No tables yet</source>
      <translation>Noch keine Tabellen</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Keine</translation>
    </message>
    <message>
      <source>Nulls</source>
      <translation>Nullwerte</translation>
    </message>
    <message>
      <source>Nulls only</source>
      <translation>Nur Nullwerte</translation>
    </message>
    <message>
      <source>Only its name is known. Import its CREATE TABLE, a statistics file, its Delta log or its Iceberg metadata.</source>
      <translation>Nur ihr Name ist bekannt. Importieren Sie ihr CREATE TABLE, eine Statistikdatei, ihr Delta-Log oder ihre Iceberg-Metadaten.</translation>
    </message>
    <message>
      <source>Only the newest versions are listed. The chart has them all.</source>
      <translation>Nur die neuesten Versionen sind aufgeführt. Das Diagramm zeigt alle.</translation>
    </message>
    <message>
      <source>Only those with the most files are listed.</source>
      <translation>Nur die mit den meisten Dateien sind aufgeführt.</translation>
    </message>
    <message>
      <source>Operation</source>
      <translation>Operation</translation>
    </message>
    <message>
      <source>Partition</source>
      <translation>Partition</translation>
    </message>
    <message>
      <source>Partition candidate</source>
      <translation>Partitionskandidat</translation>
    </message>
    <message>
      <source>Partition columns</source>
      <translation>Partitionsspalten</translation>
    </message>
    <message>
      <source>Partition spec</source>
      <translation>Partitionsspezifikation</translation>
    </message>
    <message>
      <source>Partitions</source>
      <translation>Partitionen</translation>
    </message>
    <message>
      <source>Partitions with files of %1: %2.</source>
      <translation>Partitionen mit Dateien von %1: %2.</translation>
    </message>
    <message>
      <source>Properties</source>
      <translation>Eigenschaften</translation>
    </message>
    <message>
      <source>Property</source>
      <translation>Eigenschaft</translation>
    </message>
    <message>
      <source>Protocol</source>
      <translation>Protokoll</translation>
    </message>
    <message>
      <source>Queries</source>
      <translation>Abfragen</translation>
    </message>
    <message>
      <source>Reader %1, writer %2</source>
      <translation>Reader %1, Writer %2</translation>
    </message>
    <message>
      <source>Reader features</source>
      <translation>Reader-Funktionen</translation>
    </message>
    <message>
      <source>Reads</source>
      <translation>Liest</translation>
    </message>
    <message>
      <source>Reads, writes</source>
      <translation>Liest, schreibt</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Rows hidden by deletion vectors</source>
      <translation>Von Deletion Vectors verborgene Zeilen</translation>
    </message>
    <message>
      <source>Rows of versions</source>
      <translation>Zeilen der Versionen</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Alle zeigen</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Snapshot</source>
      <translation>Snapshot</translation>
    </message>
    <message>
      <source>Snapshot %1</source>
      <translation>Snapshot %1</translation>
    </message>
    <message>
      <source>Snapshots on all branches</source>
      <translation>Snapshots auf allen Branches</translation>
    </message>
    <message>
      <source>Sort or cluster by it</source>
      <translation>Danach sortieren oder clustern</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Start</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistiken</translation>
    </message>
    <message>
      <source>Statistics file</source>
      <translation>Statistikdatei</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>Table id</source>
      <translation>Tabellen-ID</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabellen</translation>
    </message>
    <message>
      <source>Tables come from Delta logs, Iceberg metadata, queries, Spark plans and statistics files.</source>
      <translation>Tabellen stammen aus Delta-Logs, Iceberg-Metadaten, Abfragen, Spark-Plänen und Statistikdateien.</translation>
    </message>
    <message>
      <source>Tag %1</source>
      <translation>Tag %1</translation>
    </message>
    <message>
      <source>The change data feed is off</source>
      <translation>Der Change Data Feed ist aus</translation>
    </message>
    <message>
      <source>The files cannot be listed without all the manifests.</source>
      <translation>Ohne alle Manifeste können die Dateien nicht aufgelistet werden.</translation>
    </message>
    <message>
      <source>The newest %1. Double-click one to open it.</source>
      <translation>Die neuesten %1. Ein Doppelklick öffnet einen Eintrag.</translation>
    </message>
    <message>
      <source>The other files have no range for it, or only nulls.</source>
      <translation>Die übrigen Dateien haben dafür keinen Wertebereich oder nur Nullwerte.</translation>
    </message>
    <message>
      <source>The table has no files.</source>
      <translation>Die Tabelle hat keine Dateien.</translation>
    </message>
    <message>
      <source>These versions changed no row.</source>
      <translation>Diese Versionen haben keine Zeile geändert.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Typ</translation>
    </message>
    <message>
      <source>Updated</source>
      <translation>Geändert</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>Nutzung</translation>
    </message>
    <message>
      <source>User</source>
      <translation>Benutzer</translation>
    </message>
    <message>
      <source>Uses</source>
      <translation>Zugriffe</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>Version</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>Versionen</translation>
    </message>
    <message>
      <source>Worth it if the column has few values and each partition would hold about 1 GB or more.</source>
      <translation>Lohnt sich, wenn die Spalte wenige Werte hat und jede Partition etwa 1 GB oder mehr enthielte.</translation>
    </message>
    <message>
      <source>Writer features</source>
      <translation>Writer-Funktionen</translation>
    </message>
    <message>
      <source>Writes</source>
      <translation>Schreibt</translation>
    </message>
    <message>
      <source>to</source>
      <translation>bis</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::TableView</name>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Spalten</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Export as CSV</source>
      <translation>Als CSV exportieren</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Als CSV exportieren…</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Zurücksetzen</translation>
    </message>
    <message>
      <source>Sort by</source>
      <translation>Sortieren nach</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::TargetDialog</name>
    <message>
      <source>&amp;No target of its own</source>
      <translation>&amp;Kein eigenes Ziel</translation>
    </message>
    <message>
      <source>A run that fails misses its target. One that starts less than %1 after the time of day is late; any later one is held to the next day's.</source>
      <translation>Ein fehlgeschlagener Lauf verfehlt sein Ziel. Ein Lauf, der weniger als %1 nach der Uhrzeit startet, ist verspätet; für jeden späteren gilt die des nächsten Tages.</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Each run ends &amp;by</source>
      <translation>Jeder Lauf endet &amp;bis</translation>
    </message>
    <message>
      <source>Each run ends &amp;within</source>
      <translation>Jeder Lauf endet b&amp;innen</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>Time of day</source>
      <translation>Uhrzeit</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>Einheit</translation>
    </message>
    <message>
      <source>hours</source>
      <translation>Stunden</translation>
    </message>
    <message>
      <source>minutes</source>
      <translation>Minuten</translation>
    </message>
    <message>
      <source>seconds</source>
      <translation>Sekunden</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::TargetList</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>Change its target…</source>
      <translation>Ziel ändern…</translation>
    </message>
    <message>
      <source>Click a series to list its misses.</source>
      <translation>Klicken Sie auf eine Serie, um ihre verfehlten Läufe aufzulisten.</translation>
    </message>
    <message>
      <source>Last miss</source>
      <translation>Zuletzt verfehlt</translation>
    </message>
    <message>
      <source>Met</source>
      <translation>Erreicht</translation>
    </message>
    <message>
      <source>Misses</source>
      <translation>Verfehlt</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>Serie</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>Targets</source>
      <translation>Ziele</translation>
    </message>
    <message>
      <source>Worst overrun</source>
      <translation>Größter Verzug</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::TaskPlots</name>
    <message>
      <source>%1 by task</source>
      <translation>%1 je Task</translation>
    </message>
    <message>
      <source>%1 tasks</source>
      <translation>%1 Tasks</translation>
    </message>
    <message>
      <source>%1 · least %2 · median %3 · most %4</source>
      <translation>%1 · Minimum %2 · Median %3 · Maximum %4</translation>
    </message>
    <message>
      <source>1 task</source>
      <translation>1 Task</translation>
    </message>
    <message>
      <source>Attempts by host</source>
      <translation>Versuche nach Host</translation>
    </message>
    <message>
      <source>CPU time</source>
      <translation>CPU-Zeit</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Fehlgeschlagen</translation>
    </message>
    <message>
      <source>Fetch wait</source>
      <translation>Warten auf Abruf</translation>
    </message>
    <message>
      <source>GC time</source>
      <translation>GC-Zeit</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Host</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Eingabe</translation>
    </message>
    <message>
      <source>No successful task has this figure.</source>
      <translation>Kein erfolgreicher Task hat diesen Wert.</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Ausgabe</translation>
    </message>
    <message>
      <source>Peak memory</source>
      <translation>Speicherspitze</translation>
    </message>
    <message>
      <source>Result size</source>
      <translation>Ergebnisgröße</translation>
    </message>
    <message>
      <source>Shuffle read</source>
      <translation>Shuffle gelesen</translation>
    </message>
    <message>
      <source>Shuffle write</source>
      <translation>Shuffle-Ausgabe</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Spilled</source>
      <translation>Ausgelagert</translation>
    </message>
    <message>
      <source>Spilled records</source>
      <translation>Ausgelagerte Datensätze</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>Gestoppt</translation>
    </message>
    <message>
      <source>Succeeded</source>
      <translation>Erfolgreich</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Task</translation>
    </message>
    <message>
      <source>Task %1</source>
      <translation>Task %1</translation>
    </message>
    <message>
      <source>Tasks</source>
      <translation>Tasks</translation>
    </message>
    <message>
      <source>Wait</source>
      <translation>Wartezeit</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::TaskView</name>
    <message>
      <source>Measure</source>
      <translation>Messgröße</translation>
    </message>
    <message>
      <source>Stage</source>
      <translation>Stage</translation>
    </message>
    <message>
      <source>The worst attempts</source>
      <translation>Die schlimmsten Versuche</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::TeamsDialog</name>
    <message>
      <source>A run belongs to the team of the first rule that it fits, and it must fit every field that is filled in. Separate alternatives by commas, and write * for any text, as in etl_*. The rules are kept in the case.</source>
      <translation>Ein Lauf gehört zum Team der ersten Regel, auf die er passt, und er muss auf jedes ausgefüllte Feld passen. Trennen Sie Alternativen durch Kommas, und schreiben Sie * für beliebigen Text, wie in etl_*. Die Regeln werden im Fall gespeichert.</translation>
    </message>
    <message>
      <source>Add a rule</source>
      <translation>Regel hinzufügen</translation>
    </message>
    <message>
      <source>Each rule needs a team, and a user, a queue or a name.</source>
      <translation>Jede Regel braucht ein Team sowie einen Benutzer, eine Warteschlange oder einen Namen.</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Nach oben</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>Namen</translation>
    </message>
    <message>
      <source>Queues or pools</source>
      <translation>Warteschlangen oder Pools</translation>
    </message>
    <message>
      <source>Remove the rule</source>
      <translation>Regel entfernen</translation>
    </message>
    <message>
      <source>Team</source>
      <translation>Team</translation>
    </message>
    <message>
      <source>Teams</source>
      <translation>Teams</translation>
    </message>
    <message>
      <source>Users</source>
      <translation>Benutzer</translation>
    </message>
    <message>
      <source>any</source>
      <translation>beliebig</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::Terms</name>
    <message>
      <source>%1 problems</source>
      <translation>%1 Probleme</translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation>%1 bis %2</translation>
    </message>
    <message>
      <source>%1 warnings</source>
      <translation>%1 Warnungen</translation>
    </message>
    <message>
      <source>1 problem</source>
      <translation>1 Problem</translation>
    </message>
    <message>
      <source>1 warning</source>
      <translation>1 Warnung</translation>
    </message>
    <message>
      <source>All Jobs</source>
      <translation>Alle Jobs</translation>
    </message>
    <message>
      <source>All Queries</source>
      <translation>Alle Abfragen</translation>
    </message>
    <message>
      <source>All time</source>
      <translation>Gesamte Zeit</translation>
    </message>
    <message>
      <source>Before %1</source>
      <translation>Vor %1</translation>
    </message>
    <message>
      <source>Failed or stopped</source>
      <translation>Fehlgeschlagen oder gestoppt</translation>
    </message>
    <message>
      <source>Failed to Finish</source>
      <translation>Nicht abgeschlossen</translation>
    </message>
    <message>
      <source>Failed – Any Health Checks</source>
      <translation>Prüfung verfehlt</translation>
    </message>
    <message>
      <source>Failed – Any Reason</source>
      <translation>Fehlgeschlagen</translation>
    </message>
    <message>
      <source>Outcome unknown</source>
      <translation>Ergebnis unbekannt</translation>
    </message>
    <message>
      <source>Passed All Health Checks</source>
      <translation>Prüfungen bestanden</translation>
    </message>
    <message>
      <source>Passed, with warnings</source>
      <translation>Bestanden, mit Warnungen</translation>
    </message>
    <message>
      <source>Since %1</source>
      <translation>Seit %1</translation>
    </message>
    <message>
      <source>Succeeded</source>
      <translation>Erfolgreich</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>Warnungen</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::TimePanel</name>
    <message>
      <source>%1 in all</source>
      <translation>%1 insgesamt</translation>
    </message>
    <message>
      <source>Admission</source>
      <translation>Zulassung</translation>
    </message>
    <message>
      <source>Execution</source>
      <translation>Ausführung</translation>
    </message>
    <message>
      <source>Fetch</source>
      <translation>Abruf</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation>Operatoren</translation>
    </message>
    <message>
      <source>Planning</source>
      <translation>Planung</translation>
    </message>
    <message>
      <source>Start-up</source>
      <translation>Anlauf</translation>
    </message>
    <message>
      <source>Task time</source>
      <translation>Task-Zeit</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>Zeitleiste</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::Timeline</name>
    <message>
      <source>Drag or press + to zoom in; double-click or press Esc to zoom out.</source>
      <translation>Ziehen oder + vergrößert; Doppelklick oder Esc verkleinert.</translation>
    </message>
    <message>
      <source>The log has no times to show here.</source>
      <translation>Das Log enthält hierfür keine Zeiten.</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::TrendChart</name>
    <message>
      <source>Baseline</source>
      <translation>Baseline</translation>
    </message>
    <message>
      <source>Baseline: %1</source>
      <translation>Baseline: %1</translation>
    </message>
    <message>
      <source>Before %1: %2</source>
      <translation>Vor %1: %2</translation>
    </message>
    <message>
      <source>Before: %1</source>
      <translation>Vorher: %1</translation>
    </message>
    <message>
      <source>Did not succeed (×)</source>
      <translation>Nicht erfolgreich (×)</translation>
    </message>
    <message>
      <source>Healthy band</source>
      <translation>Normalbereich</translation>
    </message>
    <message>
      <source>Nothing to show</source>
      <translation>Nichts anzuzeigen</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::TrendPanel</name>
    <message>
      <source>%1, with %2 pinned as the baseline.</source>
      <translation>%1, davon %2 als Baseline fixiert.</translation>
    </message>
    <message>
      <source>%1. Comparisons begin with the fourth.</source>
      <translation>%1. Vergleiche beginnen mit dem vierten.</translation>
    </message>
    <message>
      <source>%1. Each is compared with the median of those before it.</source>
      <translation>%1. Jeder wird mit dem Median der vorigen verglichen.</translation>
    </message>
    <message>
      <source>%L1 runs</source>
      <translation>%L1 Läufe</translation>
    </message>
    <message>
      <source>1 run</source>
      <translation>1 Lauf</translation>
    </message>
    <message>
      <source>Compare before and after</source>
      <translation>Vorher und nachher vergleichen</translation>
    </message>
    <message>
      <source>Did not succeed</source>
      <translation>Nicht erfolgreich</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Eingabe</translation>
    </message>
    <message>
      <source>List the runs</source>
      <translation>Läufe auflisten</translation>
    </message>
    <message>
      <source>Notes on dates…</source>
      <translation>Notizen zu Tagen…</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Ausgabe</translation>
    </message>
    <message>
      <source>Pin the baseline…</source>
      <translation>Baseline fixieren…</translation>
    </message>
    <message>
      <source>Pinned as the baseline</source>
      <translation>Als Baseline fixiert</translation>
    </message>
    <message>
      <source>To the %1 successful runs up to this one</source>
      <translation>Auf die %1 erfolgreichen Läufe bis zu diesem</translation>
    </message>
    <message>
      <source>To the last successful run before this one</source>
      <translation>Auf den letzten erfolgreichen Lauf vor diesem</translation>
    </message>
    <message>
      <source>To this run</source>
      <translation>Auf diesen Lauf</translation>
    </message>
    <message>
      <source>Unpin</source>
      <translation>Lösen</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::UsageFigures</name>
    <message>
      <source>%1 not known</source>
      <translation>%1 unbekannt</translation>
    </message>
    <message>
      <source>%1 used</source>
      <translation>%1 genutzt</translation>
    </message>
    <message>
      <source>%1 wasted</source>
      <translation>%1 verschwendet</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Kosten</translation>
    </message>
    <message>
      <source>Cost over time</source>
      <translation>Kosten im Zeitverlauf</translation>
    </message>
    <message>
      <source>Enter your prices to see what these runs cost.</source>
      <translation>Geben Sie Ihre Preise ein, um zu sehen, was diese Läufe kosten.</translation>
    </message>
    <message>
      <source>Held</source>
      <translation>Belegt</translation>
    </message>
    <message>
      <source>Held over time</source>
      <translation>Belegung im Zeitverlauf</translation>
    </message>
    <message>
      <source>Known for</source>
      <translation>Bekannt für</translation>
    </message>
    <message>
      <source>Main cause</source>
      <translation>Hauptursache</translation>
    </message>
    <message>
      <source>No job or query matches the filters.</source>
      <translation>Kein Job und keine Abfrage passt zu den Filtern.</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>Unbekannt</translation>
    </message>
    <message>
      <source>Nothing was wasted.</source>
      <translation>Nichts wurde verschwendet.</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <source>The logs of these runs do not tell this.</source>
      <translation>Die Logs dieser Läufe geben darüber keine Auskunft.</translation>
    </message>
    <message>
      <source>Used</source>
      <translation>Genutzt</translation>
    </message>
    <message>
      <source>Waste by cause</source>
      <translation>Verschwendung nach Ursache</translation>
    </message>
    <message>
      <source>Wasted</source>
      <translation>Verschwendet</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::VerdictList</name>
    <message>
      <source>Checks passed: %1</source>
      <translation>Bestandene Prüfungen: %1</translation>
    </message>
    <message>
      <source>Checks that lack the data: %1</source>
      <translation>Prüfungen ohne die nötigen Daten: %1</translation>
    </message>
    <message>
      <source>Show evidence</source>
      <translation>Beleg zeigen</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::VersionChart</name>
    <message>
      <source>Checkpoint</source>
      <translation>Checkpoint</translation>
    </message>
    <message>
      <source>Data may be gone</source>
      <translation>Daten womöglich gelöscht</translation>
    </message>
    <message>
      <source>The table over its versions</source>
      <translation>Die Tabelle über ihre Versionen</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>Version</translation>
    </message>
    <message>
      <source>Version %1</source>
      <translation>Version %1</translation>
    </message>
    <message>
      <source>max %1</source>
      <translation>max. %1</translation>
    </message>
    <message>
      <source>unknown</source>
      <translation>unbekannt</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::WarehouseCharts</name>
    <message>
      <source>Failed</source>
      <translation>Fehlgeschlagen</translation>
    </message>
    <message>
      <source>Failed Queries by status</source>
      <translation>Fehler nach Status</translation>
    </message>
    <message>
      <source>Health checks need Impala profiles or Spark plans.</source>
      <translation>Zustandsprüfungen brauchen Impala-Profile oder Spark-Pläne.</translation>
    </message>
    <message>
      <source>No SQL issues.</source>
      <translation>Keine SQL-Probleme.</translation>
    </message>
    <message>
      <source>No health check warns or fails.</source>
      <translation>Keine Zustandsprüfung warnt oder schlägt fehl.</translation>
    </message>
    <message>
      <source>No query failed.</source>
      <translation>Keine Abfrage ist fehlgeschlagen.</translation>
    </message>
    <message>
      <source>No query has an outcome.</source>
      <translation>Keine Abfrage hat ein Ergebnis.</translation>
    </message>
    <message>
      <source>Queries by SQL issue</source>
      <translation>Abfragen nach SQL-Problem</translation>
    </message>
    <message>
      <source>Queries over time</source>
      <translation>Abfragen im Zeitverlauf</translation>
    </message>
    <message>
      <source>Running or unknown</source>
      <translation>Laufend oder unbekannt</translation>
    </message>
    <message>
      <source>Suboptimal Queries by health check</source>
      <translation>Suboptimale Abfragen nach Prüfung</translation>
    </message>
    <message>
      <source>Succeeded</source>
      <translation>Erfolgreich</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::WhatIfView</name>
    <message>
      <source>Change in cost</source>
      <translation>Änderung der Kosten</translation>
    </message>
    <message>
      <source>Change in duration</source>
      <translation>Änderung der Dauer</translation>
    </message>
    <message>
      <source>Cores</source>
      <translation>Kerne</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Kosten</translation>
    </message>
    <message>
      <source>Cost in core-hours</source>
      <translation>Kosten in Kernstunden</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <source>No number of executors that it could ask for saves a tenth of the cost or of the duration without adding more than a tenth to the other.</source>
      <translation>Keine Zahl von Executors, die er anfordern könnte, spart ein Zehntel der Kosten oder der Dauer, ohne das jeweils andere um mehr als ein Zehntel zu erhöhen.</translation>
    </message>
    <message>
      <source>No other size is clearly better.</source>
      <translation>Keine andere Größe ist deutlich besser.</translation>
    </message>
    <message>
      <source>Recommended</source>
      <translation>Empfohlen</translation>
    </message>
    <message>
      <source>Remark</source>
      <translation>Anmerkung</translation>
    </message>
    <message>
      <source>Replayed on its own cores, the job is within %1 of its real duration. Each task is taken to last as long as it did, so the estimates leave out changes in spills, caching and contention.</source>
      <translation>Mit seinen eigenen Kernen nachgespielt weicht der Job höchstens %1 von seiner tatsächlichen Dauer ab. Für jeden Task wird seine gemessene Dauer angenommen; Änderungen bei Spills, Caching und Konkurrenz um Ressourcen bleiben daher unberücksichtigt.</translation>
    </message>
    <message>
      <source>Replaying the job's tasks…</source>
      <translation>Die Tasks des Jobs werden nachgespielt…</translation>
    </message>
    <message>
      <source>Sizes</source>
      <translation>Größen</translation>
    </message>
    <message>
      <source>There is no estimate for this run.</source>
      <translation>Für diesen Lauf gibt es keine Schätzung.</translation>
    </message>
    <message>
      <source>This run</source>
      <translation>Dieser Lauf</translation>
    </message>
  </context>
  <context>
    <name>plumbline::ui::ZoneDialog</name>
    <message>
      <source>Pages and reports show times and cut days in this zone. JSON and CSV stay in UTC. The zone that a log's local times are read in is set on Sources.</source>
      <translation>Seiten und Berichte zeigen Zeiten und trennen Tage in dieser Zone. JSON und CSV bleiben in UTC. Die Zone, in der die Ortszeiten eines Logs gelesen werden, legen Sie unter „Quellen“ fest.</translation>
    </message>
    <message>
      <source>Search the time zones</source>
      <translation>Zeitzonen durchsuchen</translation>
    </message>
    <message>
      <source>Time zone of the case</source>
      <translation>Zeitzone des Falls</translation>
    </message>
    <message>
      <source>Type a city or an offset, such as Singapore or +08:00</source>
      <translation>Stadt oder Versatz eingeben, etwa Singapore oder +08:00</translation>
    </message>
  </context>
</TS>
