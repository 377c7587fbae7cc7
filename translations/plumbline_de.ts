<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>Core</name>
    <message>
      <source>"%1" is not a time zone. Use a name such as Europe/Berlin or UTC.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>"%1" is not a time. Write 2026-03-04, 2026-03-04T18:30 or epoch milliseconds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 (%2 statements)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 (%2 values)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 and %2 more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 and %2 more: %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 carried %2 at %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 carried only %2, too little to judge the network by.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 covers too few days to give a daily run a baseline. Ask for the last 30 days.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 damaged lines were left out, the first being line %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 days</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 did not spill.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 drifted from %2 to %3, starting on %4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 fell from %2 to %3 on %4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 has %2 partitions; the limit is %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 has no effect: it is spelt %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 has no end. It was still running, or a part of its history is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 has no runs on %2. If it ran then, ask for those days' logs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 held %2 rows of its right side in memory, for %3 on its left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is gone, which saves %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is new, and adds %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is not a Kudu, Iceberg, Delta or ACID table, so %2 will fail.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is not a Plumbline case file. It was left as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is not an interval that Delta accepts, such as 'interval 30 days'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is not known to be a Kudu, Iceberg, Delta or ACID table, as %2 needs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 made %2 rows of %3 and %4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 more are in the JSON format.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 needs an object of limits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of %2 attempts failed on %3, against %4 on the other hosts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of %2 must be a number, 0 or more, with no quotes or unit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of %2 profiles could not be read. The first: %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of them ran on %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 or %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 passed on %2 of its %3 rows without merging them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 read %2 of its %3 from other hosts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 read %2 rows, and its filters dropped %3 of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 returned %2 rows; the planner expected %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 rose from %2 to %3 on %4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 rows/s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 scanned the table %2 times with the disk cache off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 sent %2 rows to each of %3 hosts, to join them with %4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 spilled to disk (partitions: %2).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 spilled to disk (runs: %2).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 stages have such a task.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 statements each insert one row into %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 to %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 took %2 for %3 rows: %4 a thread.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 took no measurable time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 waited %2 for runtime filters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 was saved by a newer Plumbline, in format %2; this one reads up to %3. It was left as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 was the last to start. Check its load and its connection to the coordinator.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 went from %2 to %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>(This message is missing from the case file.)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>(checkpoint only)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>(missing)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>(missing, to %1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>(none)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>(not recorded)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--since is later than --until.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A 7z archive inside another file needs a temporary copy, which could not be written. Free some space, or unpack it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A GROUP BY column has at least as many distinct values as the limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A SequenceFile of data, not of Hive or Tez events.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A WHEN clause follows one of its kind that has no condition.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A baseline needs %1 earlier successful runs, and there are %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A block of the %1 data is over the limit of %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A catalog manages the table (%1), and may hold newer commits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A checksum or a file browser's own file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A configuration that names no job. A job's is called &lt;job id&gt;_conf.xml.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A debug build of Impala ran this query; a release build is several times faster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A deletion vector is damaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A deletion vector is larger than the limit of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A few join or grouping keys hold much of the data, often null or a default. Filter or salt them, or broadcast the smaller side of the join.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A file is small under</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A job cannot be compared with a query. Choose two jobs or two queries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A job history of Hadoop 1, which is too old. Hadoop 2 and 3 are read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A job's summary. Its .jhist file has all of this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A large table is filtered on %1, which skips no partition.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A large table is filtered on a column that is not a partition column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A large table is joined: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line is longer than the limit of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line is not a time, a query id and an encoded profile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A partitioned table is read with no filter that can skip partitions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A profile is cut off, so some of its figures are missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A sender's time on the network, less what its bytes would take at the limit's speed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A small edit changes at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A statistics file may have at most %1 rows and %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A stream that reads the table stops at each version that removes data: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A stream writes the table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A table of the statement has more partitions than the limit. Only the highest of the three levels is raised.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a WHERE that keeps only the rows you need, on a partition column if there is one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a condition that connects the tables. If every pair is meant, filter or aggregate both sides first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a filter on a partition column, joined to the others by AND.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a filter on a partition column, joined to the others by AND: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add the partitions that can change to ON, as a range of constants if possible.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add the partitions that can change to ON, as a range of constants on %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Admission wait</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Aggregation spilled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All of that time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An Oozie launcher only waits for the real work, so look at its duration alone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An earlier clause with no condition takes every row, so this never runs: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An event is larger than the limit of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An instance's time to open files, up to the scan's own time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An instance's time to write, less what its bytes would take at the expected speed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An instance's time, less what its rows would take at the limit's rate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Analysing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Analysis exception</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Another program is changing this case. Try again when it has finished.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As of %1, change files are kept from %2 on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As of %1, no removed file is long past retention.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask for fewer executors, or let dynamic allocation release them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At least as many distinct statements as the limit filter the same column in the same way, literals aside.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At least as many distinct statements as the limit have the same CASE expression.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At least as many distinct statements as the limit have the same inline view.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At least as many distinct statements as the limit have the same subquery.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At least as many statements as the limit insert one row each into the same table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Authorization exception</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Baseline (runs: %1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blocks have moved since Impala loaded their locations. Load them again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Busiest host against the others' mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bytes more than the others' mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bytes read from other hosts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bytes read skew</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bytes sent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bytes that they read, to fail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bytes that they rewrote, to fail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CROSS JOIN pairs every row with every row of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cache only what is read twice, and let what does not fit in memory go to disk.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled. The case is unharmed; import again to complete it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot write %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cartesian join</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change data feed not needed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change data feed would help</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change files lost to VACUUM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check that the upstream data was complete when the run started.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the disks and logs of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the disks, network and other load of %1. Meanwhile, speculation reruns its slow tasks elsewhere.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the host's disks, network and other load, or take it out of the cluster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the links between the hosts for congestion and lost packets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the task's host, and look for records that are costly to process.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Checkpoint overdue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Checks passed: %1 of %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coincides with %1 changing from %2 to %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coincides with the engine's version changing from %1 to %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coincides with version %1 of %2 (%3, %4).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coincides with versions %1 to %2 of %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Columns read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Columns that %1 read: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Commit %1 cannot be read. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Commit %1 is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Commits since the checkpoint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Commits since the checkpoint at version %1: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Commits since the checkpoint, in intervals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Commits that stop a stream</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Commits without an edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compact the table with INSERT OVERWRITE, or partition it more coarsely. Aim for files of 256 MB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compact them, and turn on auto optimize so that new writes make fewer, larger files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compact them. Auto optimize is already on for the table, so check that its writers support it and that no session sets spark.databricks.delta.autoCompact.enabled or spark.databricks.delta.optimizeWrite.enabled to false.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compaction would take the number of files from %1 to %2. They average %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare the run with its baseline to see which stage, input or setting changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compares a run's duration with the median of the 30 successful runs before it, or of the pinned runs. Needs three earlier runs. Warns past one limit and fails past both, in either direction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compares the bytes that a run read with the median of its baseline. Warns past one limit and fails past both, in either direction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compares the bytes that a run wrote with the median of its baseline. Warns past one limit and fails past both, in either direction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compute statistics, or write the larger input first and add STRAIGHT_JOIN after SELECT.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compute the statistics again. High estimates reserve too much memory and can spoil the join order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compute the statistics again. If they are current, the columns are correlated: set the join order with STRAIGHT_JOIN.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compute the statistics. Without them the planner guesses at join order, broadcasts and memory.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cores had no task for %1 of the time that they were held, %2 in all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correct the statement, or restore the table or column that it names.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Corrupt table statistics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counts and times include runs outside this selection.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counts the commits since the last checkpoint, against the writer's interval and against a fixed number. It warns past one limit and fails past both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counts the files that compaction would save, partition by partition. It warns when they are many, and fails when they are also a large share of the table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Databricks ran it for %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deleted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deletion vectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deletion vectors hide %1 of the stored rows (%2 of %3).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delta tables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Difference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Disk cache unused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Disk spills</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance from the mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distinct statements</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distinct values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Driver only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Driver-only time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drop the statistics and compute them again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duplicate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration against baseline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration of each run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each stage's duration times the share of its run time spent collecting.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each stage's duration times the share of its task time that failed attempts took.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each stage's duration times the share of its task time that failed on the host.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each stage's duration times the share of its task time that failed on those executors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each stage's duration times the share of its task time that the host lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edits rewrote %1 of whole files to change a few rows, at versions: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edits that changed at most %1 of the rows: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enlarge the sort buffer, keeping it under half of the task's heap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enlarge the sort buffer, or split the data over more partitions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimate against the peak</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimate against the rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimated rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Events are missing where the file is cut off or damaged. Places: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Events left out as cut off or damaged: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every file has statistics.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every partition of %1 is read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every reader replays those commits before it starts. Look in the writer's log for failed checkpoints, check that it writes them at all, and set the interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exceeded memory limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Executors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Executors lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Executors lost: %1 of %2. Executor %3 on %4 ended with: %5</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Executors were killed for their memory use. Allow them more beyond the heap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expected %1, but found “%2”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expected %1, but the statement ends.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expected a closing quote for this one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expected speed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expected the end of this comment, which is never closed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exploding join</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expressions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed attempts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed attempts per task</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed attempts: %1, which is %2 of the number of tasks (%3).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed jobs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failing host</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fails when a hash join ran out of memory and wrote partitions to disk.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fails when a scan of Parquet files read many columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fails when a scan read many rows and its filters dropped nearly all of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fails when a scan waited for runtime filters for much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fails when an aggregation ran out of memory and wrote partitions to disk.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fails when failed attempts exceed a share of the job's tasks. Killed attempts are not failures.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fails when starting the fragments on their hosts took much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fails when the planner found statistics that cannot be right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fails when the planner lacked table or column statistics.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fails when the query spent much of its time in its pool's queue.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failures do not gather on one host.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files that compaction would save</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files without statistics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files without statistics, which no query can skip: %1 of %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Filter %1 on its partition columns, or partition it by the columns that queries filter on most.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Filter before grouping, group by a coarser column, or keep the result in a summary table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Filter inside the view, and select only the columns you need. Store one that is costly or repeated as a table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Filter on a large table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Filter on partition columns, or partition by the columns that queries filter on most.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Filter or aggregate each side before the join, bucket both by the join key, or store them joined.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Filter the join's right side and take fewer columns from it, or denormalize so that the join is not needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Filter the join's right side, raise MEM_LIMIT, add memory, or denormalize.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Filter the large table before the join, and keep statistics current so that the small side is the one broadcast.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find out why the writer makes no checkpoints, and set delta.checkpointInterval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find the frequent join or grouping key, often null or a default, and filter, salt or split it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds a task that read far more input than the mean of its stage. Warns past one limit and fails past both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds a task that received far more shuffled data than the mean of its stage. Warns past one limit and fails past both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds a task that took far longer than the mean of its stage. Warns past one limit and fails past both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds a task that worked through its data far more slowly than the mean of its stage. Warns past one limit and fails past both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds a task that wrote far more than the mean of its stage. Warns past one limit and fails past both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fix the commonest cause first. Memory errors need larger containers or smaller tasks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fold SELECTs that differ only in a value into one with IN or CASE, or split the statement into steps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For %1, %2 read %3 and the other hosts %4 on average.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From %1 to %2 UTC.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Further cases: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>GC time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Garbage collection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Generating code took %1 in fragment %3, %2 of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give each task more heap, or less data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the job more capacity, or run it when its queue is less busy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the reducers more memory to merge in, or use more of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grant the privilege that the error names, or run the statement as a user who has it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Group by fewer or narrower columns, and use NDV() where a close count of distinct values will do.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Group by the keys alone, and join the descriptive columns back afterwards.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grouping by %1 makes very many groups.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hash join spilled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Have one host write each partition with a hint after INSERT, or write fewer partitions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Have streams read the change data feed, or skip those commits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Have the client close its queries, or set an idle timeout.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Heavy edits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>High-cardinality GROUP BY</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Host time skew</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hue's history keeps only the start of a long statement.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Idle core time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Idle cores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Idle share of core time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If a stream reads the table and need not see the deletes, let it skip those commits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If a stream reads the table, have it read the change data feed (readChangeFeed), which delivers updates and deletes. skipChangeCommits skips such commits whole, with their inserts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If nothing was tuned, check that the run did all its work.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If other jobs copy this table, the change data feed lets them read only the changed rows. It records nothing from before it is turned on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If that instance had more rows, a key is too frequent. If not, its host is slow.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If the input did not change as much, check joins, filters and the output's compression.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If the input did not grow as much, look for a join that multiplies rows, or lost compression.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If the input did not shrink as much, look for a filter or join that drops rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If the task read more than the others, spread the data. If not, suspect its host.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If users gave up waiting, see the health checks of these runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Impala reported no warnings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Impala retried this as query %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Impala waited %1 for the client to fetch rows, %2 of the time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Impala warned: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Impala's reason: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Imported</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the case: jobs %1, queries %2, Delta tables %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Incomplete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ineffective pre-aggregation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ineffective runtime filter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inline views</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inline views: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input against baseline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input data skew</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Insert the rows in batches, or load them from a file. Each insert otherwise writes a tiny file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inserted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inserts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Insufficient partitioning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It adds nothing to %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It cannot be opened (%1).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It cannot be read as Parquet (%1).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It could not be copied to the temporary folder. Is the disk full?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It could not be unpacked whole (%1).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It has no MERGE statement.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It holds no event of a query, DAG or session.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It inflates to over %1 and over %2 times its size, which is the limit. If you trust it, unpack it and open the result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is a Java program, not a log.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is a link that leads nowhere.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is a link to a folder that is read already, or that contains one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is a link, and those in archives are not followed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is a pipe, socket or device, not a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is an Office document. Save a sheet of queries as CSV.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is cut off before its first event.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is cut off or damaged after %1 of events.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is damaged: the Parquet reader stopped on it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is encrypted. Unpack it with its password first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It lacks the table's metaData or protocol.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It lies inside more than %1 archives and codecs, which is the limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It mostly queued behind the stage's other tasks. More cores would run more of them at once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It must be a JSON object with a check's id for each key.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It ran for %1 after its shuffle ended.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It ran on %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its Avro schema is cut off or damaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its Avro schema is larger than the limit of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its Avro schema is nested deeper than the limit of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its JSON is cut off or damaged. Download it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its JSON is cut off. The whole entries were read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its JSON is nested deeper than the limit of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its contents could not be put together: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its events are not compressed as Hive and Tez do it, one by one with zlib.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its files went from %1 (%2) to %3 (%4).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its partitions, of %1 on average, do not fit in memory. Use %2 instead of %3, or larger executors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its queries are also in %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its repeats went from %1 to %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its rows take more than the limit of %1 for a Parquet file of its size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its sidecar %1 is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its sidecar %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Job checks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs of %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs that fail a check</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs that failed to finish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs timed out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Join across large tables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Join conditions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Join on a large table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Join order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Joins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Joins: %1 (limit %2). Join conditions: %3 (limit %4).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep one source row for each key, with GROUP BY or with row_number() filtered to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep one source row for each key: GROUP BY %1, or filter row_number() OVER (PARTITION BY %1 ORDER BY …) to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Killed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Killed jobs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Large broadcast</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Large tables are joined to each other: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Likely causes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line %1 is damaged and was left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line %1 is not a valid action.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line %1 is not valid JSON: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line %1, column %2: %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List the useful columns in delta.dataSkippingStatsColumns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loading metadata took %1 of that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Long strings get statistics that are costly and seldom help: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longest instance against the mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look for a lost partition filter, a backfill or duplicated upstream data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look for a missing join condition, or for keys that repeat on both sides. Aggregate one side first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look for an overloaded host. A plan with very many partitions or files is also slow to send.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look for missing statistics or skew first. If there is none, raise the memory limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look in the cluster manager's log for preemption, reclaimed spot instances or lost nodes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lost executors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lowest rate of a thread</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lowest share of rows rejected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lowest speed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MERGE source may not be unique</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MERGE without a partition filter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Many GROUP BY columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Many inline views</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Many joins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Many materialized columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Many query blocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Many single-row inserts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MapReduce and Tez: records spilled more often than sorting needs, which fails if there are many. Spark: bytes that a stage spilled, in all and against what it read; one limit warns, both fail.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures how long successful attempts waited to start. Warns when a wait is long or a large share of wait and run time, and fails when it is both. A Spark stage that only queued behind its own tasks never fails.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Memory overestimated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Memory underestimated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Missing partition filter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Missing table statistics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More files with trouble: %1. The report lists them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More files, not shown: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More input points to a lost filter or a backfill, less to late or missing upstream data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most partitions of any size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Multiple of the expected time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Multiple of the other hosts' rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Muted findings, not shown: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name a file, folder or archive to import.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name one SQL script, not a folder or an archive of several.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name one of these tables: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name the columns that get statistics, keeping those that queries filter on. Existing files keep their old statistics until they are rewritten.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name the steps with WITH, and store the costly ones in temporary tables.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No Delta table was found.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No VACUUM is recorded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No application scans the table repeatedly with the disk cache off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No attempt failed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No case is open. Choose File &gt; New case first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No commit removes data, so a stream can read the table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No executor was lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No filter limits the rows read from %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No filters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No header names a SQL column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No header names a table column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No host is much slower than the others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No number or date is left without statistics, and no long string has them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No rows are hidden by deletion vectors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No task stands out from its stage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Noise floor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Noise floor: data read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Noise floor: tasks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Noise floor: time lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None of the %1 writes since the feed was turned on is an UPDATE, DELETE or MERGE of rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None of them adds data, so ignoreDeletes is enough.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Normal mode.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not all of them arrived, so the wait was wasted. Lower RUNTIME_FILTER_WAIT_TIME_MS, or raise it until they do.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not an event log, job history, query profile, query log, SQL script or Delta log.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Note: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing readable was found.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was found.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was spilled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ON names no partition column of %1, so all of it is scanned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>OPTIMIZE cannot merge files across partitions. Copy the table into one with coarser partitions, or with none and clustered by the same columns (Delta 3.1 or later), then switch to it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>OPTIMIZE writes statistics for the files that it rewrites. On Databricks, ANALYZE TABLE with COMPUTE DELTA STATISTICS adds them in place. Check that the writer collects them (spark.databricks.delta.stats.collect).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of %1, these need attention: %2. Shown: %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of the time that this cost, %1 is counted under other findings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On average the job held %1 cores and used %2. Ask for fewer, or release idle executors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One FROM joins exactly one large table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One FROM joins two or more large tables.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One GROUP BY has %1 columns; the limit is %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One GROUP BY has more distinct expressions than the limit. Never raised for Impala.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One WHERE has %1 expressions; the limit is %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One WHERE has more expressions than the limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only an index of DAGs. Their events are in the dag_data folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only strict mode counts a task on this side of the mean. It delays nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the first %1 columns get statistics, which leaves out %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the first rows are shown. plumbline-cli table-changes gives them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the log's retention was raised, but time travel needs the files too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open the longest of them for the whole error and where it arose.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Opening files took long. Check the NameNode's load, and compact small files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Operation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Operator %1 %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Operators</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or allow each host more than its peak of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other failure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other settings that changed: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other stages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other statements filter in the same way: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other statements work out the same: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output against baseline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output data skew</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Part %1 of this log is missing, so totals are too low. Ask for its whole folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partial</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partition both sides with a hint after JOIN, or compute statistics so that the planner does.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partition by a coarser column, such as month instead of day, or merge or drop old partitions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partition more coarsely, or cluster the table instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partition, sort or cluster the table by that column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partitions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partitions by %1: %2, with a median size of %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Parts %1 to %2 of this log are missing, so totals are too low. Ask for its whole folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Passed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Peak against the estimate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Peak memory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Planning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Planning took %1, %2 of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plumbline report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Popular CASE expression</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Popular filter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Popular inline view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Popular subquery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Preparing rows for the client took %1, %2 of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Processing speed skew</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Purge the hidden rows, or turn deletion vectors on for small edits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put the clause without a condition last among its kind, or remove the one that never runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries filter on columns that have no statistics: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries of %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries that fail a check</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries timed out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Query blocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Query checks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Query warnings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queue %1 had no capacity for the job. See what else ran there, and move one of them or enlarge the queue.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RDD %1 (%2) was cached and never read again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RDD %1 (%2) was not fully cached: %3 of %4 partitions were held.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RDD caching</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Raise the memory overhead if containers were killed; otherwise look for preemption or lost nodes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Raise the pool's limits, lower its queries' MEM_LIMIT, or run this one at a quieter time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Raise the pool's queue or memory limit, or move other work out of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read the feed within retention, or keep files for longer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read the first error of stage %1. If the same task fails each time, the cause is in the code or the data, and more retries will not help.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read the host's logs, check its disks, and keep tasks off it until it is repaired.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read the logs of the failed attempts for the cause.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read the warnings: rows may have been skipped or turned into NULL.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Readers of the feed must keep within retention. If they need longer, raise both periods or copy the feed into a table of its own. Run VACUUM without a shorter RETAIN.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Readers still scan hidden rows. Rewrite the files; a later VACUUM frees the space.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading the data files…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reason</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rebalance HDFS or split large files, and let Impala choose among replicas at random.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reducers start only when enough maps have finished, so speed up the maps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rejected from pool</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remote reads</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove its cache() or persist() call, unless a library makes it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Removed files kept for less, to fail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Removed files kept for less, to warn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Removed files long past retention as of %1: %2, holding %3 beside the table's %4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Repeated from an earlier one: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Replace a chain of ORs with IN, or load the values into a table and join it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Return fewer columns or rows, and simplify the expressions in the select list.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Return fewer rows with LIMIT, fetch them in larger batches or with another client, and set an idle timeout.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rewrite the affected partitions with INSERT OVERWRITE, or convert the table to a format that can change rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rewrite the files or recompute their statistics, and let the writer collect them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rewritten rows for each one changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Right side against the left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row %1 has more cells than the header and is left out. Put quotes around text that holds the separator.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row %1 has no SQL and is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row %1 has the day and the month in another order than the rows above, so their dates may be wrong. Save dates as year-month-day.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row %1 is larger than the limit of %2. A quote may be left open.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row %1 is not a valid change.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row %1 names no table and is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row %1 opens a quote that is never closed, so the rest is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row %1: the date “%2” may have the day or the month first, so it is left empty. Save dates as year-month-day.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row %1: “%2” is not a count, size or duration, so it is left empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row %1: “%2” is not a time that can be read, so it is left empty. Write times like 2026-04-03 14:30:00+02:00.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row %1: “%2” may have decimals or grouped digits, so it is left empty. Save numbers without grouping.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows against the estimate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows against the larger input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows filtered</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows of a large table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows on the right side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows overestimated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows that a heavy edit rewrites</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows that are too few for a rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows underestimated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run Impala on the hosts that hold the data, or turn on the data cache.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run OPTIMIZE, and turn on optimized writes and auto compaction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run VACUUM weekly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run VACUUM, and schedule it weekly. It deletes files for good, so list them first. If it already runs, set spark.databricks.delta.vacuum.logging.enabled so that the log records it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Running</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runtime filter %1 rejected %2 of %3 rows in %4, which waited %5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runtime filter wait</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SQL issues</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scans in one application</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>See what made them slow or kept them queued before you raise the time limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Select only the columns that are needed. Each one costs reads, memory and decoding.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Session closed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set delta.logRetentionDuration and delta.deletedFileRetentionDuration together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set spark.databricks.io.cache.enabled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of all executors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of files in which a string is long</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of files without statistics, to fail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of hidden rows, to fail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of hidden rows, to warn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of rows dropped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of rows passed through</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of run time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the host's attempts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the median</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the query at fault that fails</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the query's time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of wait and run time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share read from other hosts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sharing %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shuffle input skew</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shuffle output was lost. Find out why the executor or node that held it went.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shuffle read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simplify long expressions. A query that handles few rows is faster without code generation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simplify the GROUP BY and its aggregates. If other queries compete for the CPU, give them a pool of their own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simplify the GROUP BY, raise MEM_LIMIT, or add memory.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simplify the ORDER BY and filter more rows first. If the sort spilled, raise MEM_LIMIT.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simplify the join's predicates, join on numbers instead of strings, and make its right side smaller.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simplify the query: fewer nested views, joins and partitions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simplify the scan's predicates, and check the disks and the NameNode's load.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size of a compacted file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size of a large table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow HDFS scan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow aggregate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow client</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow code generation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow hash join</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow host</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow query planning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow row materialization</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow scans are a known limit of S3 and other object stores. Use larger files, and turn on the data cache.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow sorting speed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow start-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow write speed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow writes are a known limit of S3. Write fewer columns and fewer, larger files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slower</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Small edits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Small files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Small files written</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smaller changes, not shown: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smallest mean file size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sort fewer rows or columns, or add a LIMIT.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sort less, or raise MEM_LIMIT.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sort spilled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sort, cluster or partition by %1, so that files can be skipped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sort, cluster or partition the table by that column, so that files can be skipped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sources</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spark compacted this log and dropped the jobs that had finished, so totals are too low.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spark jobs that failed before the application went on: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spark only. Counts executors removed by a fault, not by scaling down. Warns past one limit and fails past both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spark only. Fails when an RDD marked for caching did not fit, or was never read again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spark only. Warns when the executors' cores had no task for most of the time that they were held, and fails when that adds up to much core time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spark replaced this part with %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spark: noise floor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spark: share of the data read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spark: spilled in a stage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Speed up the right side of the join that makes the filter, or lower RUNTIME_FILTER_WAIT_TIME_MS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spill</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spilled partitions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spilled records</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spilled records: %1, or %2 the output records. Sorting alone needs 2×.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spilled records: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spilled runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spills per output record</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spread the rows by a key with more values before stage %1, and check for a join that multiplies them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spread the rows by a key with more values before writing them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stage %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stage %1 (%2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stage %1 spilled %2 to disk, having read %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stage %1 spilled the most.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stage %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Standard deviations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start times are local. Unless you name a time zone, they are read in that of the query's TIMEZONE option, or else as UTC.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start with stage %1, which spent %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Starting the fragments took %1, %2 of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Statistics on the wrong columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Store a join that many statements repeat as a table, or split the statement into steps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Store its result as a table or a materialized view, and join that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Store its result as a table or a materialized view, and read that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strict mode.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Succeeded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sums the tasks' time in garbage collection. Warns when that is long or a large share of their run time, and fails when it is both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table checks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task %1 of stage %2 fetched %3; the mean of its %4 tasks is %5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task %1 of stage %2 processed %3; the mean of its %4 tasks is %5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task %1 of stage %2 read %3; the mean of its %4 tasks is %5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task %1 of stage %2 took %3; the mean of its %4 tasks is %5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task %1 of stage %2 waited %3 to start, %4 of its wait and run time. For %5 of that, no task of the stage ran.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task %1 of stage %2 wrote %3; the mean of its %4 tasks is %5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task attempts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task duration skew</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task retries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task time lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task wait time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tasks spent %1 collecting garbage, %2 of their run time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tasks spent %1 collecting garbage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That instance had no more rows than the others, so check the load and disks of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That instance, on %1, had %2 the mean rows. Look for a frequent key, such as NULL, or a large file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is more than %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is too little work to matter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is true of %1 RDDs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The %1 data is corrupt after %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The %1 data is cut off after %2. The file was still being written, or its copy is incomplete.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The %1 data needs a window over the limit of %2. If you trust it, unpack it and open the result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The %1 tasks on %2 took %3 the time usual in their stages, which cost %4 of task time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Databricks disk cache keeps copies of remote Parquet files on the workers' disks. Turn it on, on workers with local SSDs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The JSON at line %1 is cut off or not valid, and is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The JSON holds no query profile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The JSON is damaged or cut off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Parquet reader did not start: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Parquet reader gave no row for %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Tez UI could not fetch this part of the DAG. Download its data again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The VACUUM at version %1 kept only %2, so it could delete files that running jobs needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The XML is cut off or damaged. The settings before that place were read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The aggregation's own time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The amount of data does not explain it. Look for costly records, or rerun slow tasks elsewhere with speculation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The application master was started %1 times.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The archive has over %1 members, which is the limit. If you trust it, unpack it and open the result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The archive holds no files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The archive is cut off or corrupt (%1). Ask for a new copy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The case could not be used: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The case file cannot be opened. Check its folder and its permissions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The case file could not be read or written. Check that its disk is there and has space.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The case file is damaged. Import the bundle into a new case.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The case file is read-only. Copy it to a folder that you can write to.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The case has no job or query with the id %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The case's folder cannot be written to. Check its permissions and its free space.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The change data feed needs commit %1, which the log lacks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The change data feed was off at version %1 (delta.enableChangeDataFeed).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The changes of version %1 cannot be read. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The check %1 has no limits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The checkpoint at version %1 was not used. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The client kept the query open for %1 after its last row, %2 of the time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The columns of %1 are not all known, so the legs list only those that the MERGE names. Add its CREATE TABLE to see whole rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The commonest cause is %1 (%2).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The conditions do not connect all the tables, so every row is paired with every row of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The configuration of %1, whose history is missing. Import its .jhist file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The data files were not supplied, or have moved since the import, so there are only counts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The data is made up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The demo could not be written to %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The demo is made up, so it needs a case of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The demo is made up, so it needs a case of its own: add --cache FILE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The disk gave a read error after %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The disk is full. Free some space and import again; the case is unharmed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The disks that hold %1 are not known.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The distinct values of columns of %1 would turn on: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The driver exited with code %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The duration less the median. A faster run has none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The encoded profile is damaged or cut off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The feed costs such a table almost nothing, but adds little: a plain stream delivers appended rows too. Turn it off only if nothing reads it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The feed records edits, most recently at version %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file could not be read: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file holds no query profile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is larger than %1, the limit for its format.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The files of %1 have a mean size of %2 (files: %3).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The files written have a mean size of %1 (files: %2).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The filter is too small for its keys. Raise RUNTIME_FILTER_MAX_SIZE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first version, %1, comes after the last, %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The folder for %1 cannot be made.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The folder holds no files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The format of %1 would decide: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The groups are nearly as many as the rows. Group by fewer columns, or drop a DISTINCT that is not needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The history has no event of a job.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The history lacks commit %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The history lacks commits %1 to %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The history stops before the job's end. The job was still running, or its application master died.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The job had no capacity. See what else ran then, and move one of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The job has no name of its own to find its other runs by.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The join drops few rows, so its filter is not worth the wait. Lower RUNTIME_FILTER_WAIT_TIME_MS for this query.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The join's time, in proportion to the added rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The last VACUUM recorded is at version %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The limits of %1 are: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log does not record this figure for tasks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log does not record this figure for the run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log does not record when executors came and went.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log does not say when the run started.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log has no commit and no complete checkpoint.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log has no commit as early as %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log has no counter of output records to compare the spills with.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log has no counter of spilled records.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log has no dated commit, only a checkpoint.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log has no end: the application was still running, its driver died, or a later part is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log has no finished attempt with a known host.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log has no successful attempt with a known host.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log has no successful attempt with a known wait.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log has no successful task attempt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log has no usable starting point: it needs commit 0 or a checkpoint.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log is cut off within line %1. Every whole event was kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log is incomplete, so later uses of the cache may be missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log is kept for %1 and removed files for %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log is kept for less time than removed files, so it forgets versions whose data remains.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log lacks the job's end, its tasks or its executors' cores.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log lacks the row counts of the edits at these versions: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log lacks the table's metaData or protocol.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log reaches back to version %1, and the data is sure to exist from version %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log reaches back to version %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log records no error text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log records no garbage collection time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log records no task attempts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log records no task metrics.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The longest ended with: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The longest instance less the mean one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The longest wait for a task to start was %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The longest wait of any of the scan's instances.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The median partition is tiny under</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The next VACUUM drops the change files of versions: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The number of partitions of %1 would turn on: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The operator's own time, which is the most that not spilling could save.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The output would replace the case file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The part of each flagged stage's worst wait in which neither it nor a stage that feeds it ran.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The partition columns of %1 would turn on: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The plan changed: it no longer has %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The plan changed: it now has %1, and no longer %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The plan changed: it now has %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The planner expected %1 of memory on a host, and the peak was %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The planner found corrupt statistics for %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The planner found no corrupt statistics.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The planner had the statistics that it needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The planner lacked statistics for %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profile does not give the bytes that each host read for %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profile gives its start in local time. Unless you name a time zone for its source, that is read as %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profile has lost its indentation, which says what belongs to which operator. Copy it from a plain text view, or attach it as a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profile has more than %1 nodes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profile has more than %1 values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profile has no “%1” for %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profile has no “%1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profile is cut off, so some figures are missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profile is larger than the limit of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profile is nested more than %1 levels deep.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The program cached nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The query log has no queries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The query waited %1 to be admitted, %2 of its time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The query wrote %1 to scratch space.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The record at line %1 is larger than the limit of %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rest is computed again at each use. Let it go to disk, cache fewer columns, or raise spark.executor.memory.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rewrite stops at the limit of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rows or bytes of %1 would turn on: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The run has no baseline, as it belongs to no series of runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The run has no baseline: that needs %1 earlier successful runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The run is incomplete.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The run is no longer in the case.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The run matches %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The run read %1, %2 less than %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The run read %1, %2 more than %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The run took %1, %2 less than %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The run took %1, %2 longer than %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The run wrote %1, %2 less than %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The run wrote %1, %2 more than %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same application is in %1, with as many events or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same job is in %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scan mostly waited for reads. Check the hosts' disks and their load.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scan's longest instance less its mean one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scan's time, in proportion to the bytes read remotely.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scan's time, in proportion to the columns past the limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scan's time, in proportion to the rows dropped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The script has no statements.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The slowest instance of %1 took %2, and the mean was %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The source comes from a UNION ALL or a join and is not made unique on the keys of ON, so a target row can match twice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The source comes from a UNION ALL, so two of its rows can match one target row, and the MERGE then fails.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The source comes from a join, so two of its rows can match one target row, and the MERGE then fails.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The source has no task attempts. Import them too, or set tez.history.logging.log.level to ALL.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The source lacks the time of submission, so the duration starts at the launch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The start of this log is missing, so totals are too low.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The statement has %1 inline views; the limit is %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The statement has %1 query blocks; the limit is %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The statement has a CROSS JOIN, or tables that no condition connects. A side with a single row does not count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The statement has a query in parentheses in a FROM.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The statement has more SELECTs than the limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The statement has more inline views than the limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The statement has more joins, or more join conditions, than the limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The statement is longer than the limit of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The statement nests deeper than the limit of %1 levels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The statement reads a table and has no filter anywhere.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The statistics file lists no tables.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table chooses which columns get statistics.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table is no longer in the case.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table is shown at version %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table needs reader version %1, which is unknown here, so its figures may be wrong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table uses reader features that are unknown here (%1), so its figures may be wrong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tables' metadata was not cached. Use REFRESH instead of INVALIDATE METADATA, and keep partitions and files few.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The target is not known to be a Kudu, Iceberg, Delta or Hive ACID table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The target is partitioned and ON names none of its partition columns, so all of it is scanned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The task had more input than the others. Use smaller splits, and rewrite files that cannot be split, such as gzip.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The task's duration less its stage's mean, summed over the flagged stages.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The task's duration less what it would take at the mean speed, summed over the flagged stages.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tasks ran out of memory. Give them more, or less data each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The text holds no query profile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The time in the queue, if the query waited for memory.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The time of the operator that took those rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The time to build, less a host's share of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The time to build, less what the smaller input would take.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The time to update the metastore.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The time to write and read the avoidable spills at 100 MB/s a task, as a share of task time, times the duration.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The writer's checksum for this version disagrees with the log: it has %1 files and %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The writer's interval is %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Their share of all files, to fail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Their size against the table's, to fail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no case file at %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no check "%1"; "plumbline-cli checks" lists them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no checkpoint at or before version %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no limit "%1".</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no such file or folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no version %1: the newest is %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is not enough memory.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These versions have only counts, as their data files were not supplied: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This Spark event log has no whole event. Copy it from the cluster again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This Spark event log was reformatted, and no longer has one event on each line. Ask for the file as Spark wrote it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This Tez session ran no DAG.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This installation cannot read Parquet: plumbline-parquet, which needs DuckDB, is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is a debug build of Impala, which is slow.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is a reply from Spark's REST API, which lacks the events. Ask for the event log: /api/v1/applications/&lt;id&gt;/logs on the same server.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is a retry of query %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is a saved page of Spark's web interface. Ask for the event log: Download on the History Server's list of applications.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is the text log of a Spark driver or executor. Ask for the event log, which is in the folder that spark.eventLog.dir names.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This only marks the state of a rolled Spark event log.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This run had %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This version's data may be gone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time (UTC)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time allowed past retention</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time at fault that fails</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time at fault that is only noise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time in garbage collection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time more than the mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time travel reaches only as far as both periods. Keep removed files for at least 7 days and the log for no less, and run VACUUM without a shorter RETAIN.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tiny partitions, to fail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tiny partitions, to warn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too few writes to tell since the feed was turned on: %1, and no edit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too many partitions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too many partitions (100K)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too many partitions (30K)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too many partitions (50K)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Totals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turn the feed off if nothing reads it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turn the feed on, so that other jobs can read only what changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unknown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unknown: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unreachable MERGE clause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unsafe retention</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unsupported UPDATE or DELETE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Up to 5 tasks: multiple of the others' median</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Updated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use smaller splits, and files of even size in a format that can be split.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>VACUUM dropped change files that were still within retention, of versions: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>VACUUM due</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>VACUUM has dropped the change files of versions: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Version %1 cannot be opened, so version %2 is shown. %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Version %1 cannot be rebuilt, as earlier commits are missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Version %1 is no longer in the log, which starts at %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Version %1 · files: %2 · %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Versions: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Very long WHERE clause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wait</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Waiting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns at the lowest operator that returned far fewer rows than the planner expected, unless a LIMIT stopped it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns at the lowest operator that returned far more rows than the planner expected, and fails if the operator that took them cost much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns if VACUUM has dropped change files or will at its next run, and fails if it dropped some that were still within the table's retention.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns if a commit removes data, which stops a streaming reader. It fails if that commit also adds data, the change data feed is off, and a stream writes the table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns if any live file has no statistics, and fails if a large share has none. Queries cannot skip such files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns if numbers or dates come after the columns that get statistics, or if long strings are among those. It fails for both, or if a query filters on a column without statistics.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns if one Databricks application scans the table repeatedly with the disk cache off, and fails if it also reads a lot.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns if removed files are kept briefly, if only the log's retention was raised, or if either property is misspelt. It fails if files are kept very briefly, or longer than the log.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns if removed files are long past retention with no VACUUM recorded since, and fails if they are large beside the table. Ages are counted from the newest commit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns if the feed is off and several edits each changed a small share of the rows. It never fails.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns if the feed is on and many commits have written data since, but none updated, deleted or merged rows. It never fails: the log cannot show who reads the feed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when Impala reported a warning, or did not know which disks hold a table's files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when Impala waited for the client to fetch or close for much of the time, and fails if that is also long.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when a hash join probed few rows a second, and fails if that cost much time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when a host used far more memory than the planner expected.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when a join copied a large input to every host, more rows in all than its other input has, and fails if that cost much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when a join held a large input in memory and streamed a smaller one, and fails if that cost much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when a join returned many times the rows of its larger input, and fails if that cost much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when a scan covers many small files, and fails if opening them took much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when a scan of HDFS read much of its data from other hosts, and fails if that took much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when a scan read few rows a second, its wait for runtime filters aside, and fails if that cost much time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when a scan waited for a filter that rejected few rows and no files, and fails if the wait was much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when a sort took few input rows a second, and fails if that cost much time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when a sort wrote runs to disk, and fails if the sort took much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when a streaming aggregation passed on nearly all of many rows, and fails if it took much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when an aggregation took few input rows a second, and fails if that cost much time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when an exchange carried much data slowly, and fails if that cost much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when an insert wrote many small files, and fails if registering them took much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when most tasks on one host took a multiple of their stage's median, allowing for the data that they read. Fails when that lost much task time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when one fragment's code generation took much of the query's time, and fails if that is also long.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when one host read several times as much of a scan as the others, and fails if the difference is also large.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when one instance of an operator took far longer than the mean, and fails if that cost much of the query's time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when planning took much of the query's time, and fails if that is also long.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when preparing rows for the client, waits aside, took much of the query's time, and fails if that is also long.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when tasks failed on one host at a multiple of the other hosts' rate, and fails when a large share of its attempts did. Lost executors and failed fetches do not count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when the planner expected far more memory on a host than any host used, and fails if the query queued long for that memory.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns when writing took longer than expected by a large share of the query's time, and fails if that is also long.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns, then fails, as deletion vectors hide a growing share of the stored rows. Without them, it warns if edits keep rewriting whole files for a few rows, and fails if those are large.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warns, then fails, as the number of partitions grows while the median one is tiny. It also fails for a very large number of any size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What to fix first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whatever was cached fit and was read again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whatever was cached was read again, but the log does not show whether it fit. Set spark.eventLog.logBlockUpdates.enabled=true to record that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where the time went</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With deletion vectors an edit marks rows as gone instead of rewriting their files. Turning them on locks out readers that do not support them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With so short a period, VACUUM can delete files that running jobs still need.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Without a MEM_LIMIT, admission control reserves the estimate and keeps other queries waiting. Set one near the peak.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Without a MEM_LIMIT, admission control reserves too little and hosts can run out. Set one above the peak.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Work it out once while loading and store it as a column, or keep the mapping in a lookup table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write fewer columns, and simplify the expressions that fill them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write the repeated view once, in a WITH clause or a temporary table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writing %1 took %2, where %3 was expected.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>XML with a DTD or entities is refused. Hadoop writes neither.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You have no permission to read it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a query</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a statement</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a string</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a table name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a unit of time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>about %1 lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>an expression</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>checkpoint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ignoreDeletes is not enough, as data is added in the same commit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>jobs: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>line %1, column %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>net</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>queries: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>tables: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the end of the statement</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the median of %1 over %2 earlier runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the pinned baseline of %1 (runs: %2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>unset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>yyyy-MM-dd HH:mm</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>CounterWords</name>
    <message>
      <source>%1 bytes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Event</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Instance …%1 on %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean of %1 instances, from %2 to %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean of %1 samples, from %2 to %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Total time</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>GroupView</name>
    <message>
      <source>Failures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Met target</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Total time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p50</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p95</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>PeriodsView</name>
    <message>
      <source>Appeared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Improved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Steady</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vanished</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Worsened</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>ProfileWords</name>
    <message>
      <source>%1 rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1B</source>
      <comment>billions</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1K</source>
      <comment>thousands</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1M</source>
      <comment>millions</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1T</source>
      <comment>trillions</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimated rows: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Event</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Host</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Instances</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longest time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Operator</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Peak memory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spilled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>System CPU</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Took</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>User CPU</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>est. %1</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>TableTab</name>
    <message>
      <source>Names it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reads</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reads, writes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writes</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>main</name>
    <message>
      <source>A file, folder or archive to import, or a case to open.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open the demo, a made-up workload in a case of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shows what is slow or broken in a bundle of logs and profiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The case file to use. It is made if it is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The demo has a case of its own: use --demo alone.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::ActivityTimeline</name>
    <message>
      <source>%1 started, %2 failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>, %1 queued</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At most %1 running, %2 queued</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag to set the time range. Times are in UTC.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No pool</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No queue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing started in this time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other pools: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Peak: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queued</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Running at once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Started</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Timeline</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::Banners</name>
    <message>
      <source>%1 of %2 · Files: %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelling</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Progress</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Running the checks</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::BarChart</name>
    <message>
      <source>Nothing to show</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::CaseActions</name>
    <message>
      <source>%1 already exists, and was left as it is. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add to it to compare with its runs, or start a new case to keep them apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot write %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files that are cut off or damaged: %1. What was whole in them was kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files that could not be read: %1. The rest were imported.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Import</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Import a folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Import files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Importing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Making up the demo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New case</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing that Plumbline can read was found. Sources says what to ask for instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a case</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pasted profile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plumbline cases (*.plumbline)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save a copy of the case</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>See Sources</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The case “%1” already has data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The clipboard holds no Impala profile. Copy all of one, from its first line “Query (id=…)”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>case</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::CellModel</name>
    <message>
      <source>Cannot write %1: %2</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::ChangeList</name>
    <message>
      <source>%1 in all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About %1 lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare before and after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Faster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Less input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Less output</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List all runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More output</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No lasting change was found. Finding one takes several runs of the same job or query, before and after it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open the first run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Since %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slower</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ddd MMM d</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>dddd, MMMM d</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::ChartParts</name>
    <message>
      <source>Cannot write %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy as picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MMM d</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MMM yyyy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save as PNG…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save as SVG…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save chart</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::CheckSqlBox</name>
    <message>
      <source>Dialect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Guess the dialect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Issues appear here as you type, using this case's table facts and workload.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No SQL issues.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read as %1. Statements: %2. Findings: %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type or paste SQL. It is not saved in the case.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::ComparePage</name>
    <message>
      <source>Periods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs and queries</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::CountList</name>
    <message>
      <source>%1 failed, %2 with a warning</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::CounterPanel</name>
    <message>
      <source>Counters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Found: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search the counters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search the counters, such as: scan BytesRead</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The whole value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::FileList</name>
    <message>
      <source>File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Format</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No file matches.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reason</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Status</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::FilterBar</name>
    <message>
      <source>&amp;From (UTC)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Until (UTC)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chosen rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Custom range…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Database: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Forward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Last %1 days in the case</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Last day in the case</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One series</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pool: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove a view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove the filter %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save this view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save this view…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search (%1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>User: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Views</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::FindingCard</name>
    <message>
      <source>About %1 lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About this check</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy as Markdown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measured %1, limit %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Operator %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stage %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strict mode would fail this check.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task %1</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::FindingList</name>
    <message>
      <source>%1 in all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 in all, about %2 lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 jobs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 since %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 tables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 job</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 query</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All findings are muted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back to findings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copies these findings as Markdown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mute</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Muted: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Note</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Note: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Note…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing failed, and no check warns or fails.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open the worst</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The note is kept in the case, and shown with this finding.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unmute</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What to fix first</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::GraphView</name>
    <message>
      <source>Fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go to the slowest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zoom in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zoom out</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::GroupView</name>
    <message>
      <source>Click a group to list its runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Database</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fingerprint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Group by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Groups</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Groups with less time, not listed: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing matches the filters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pool</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Series</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Target duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>User</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::HeadlineBar</name>
    <message>
      <source>Chosen period</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare periods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed jobs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Last %1 days</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Last day</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Query time, p95</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time queued</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>against the period before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no earlier period to compare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>▲ %1 from %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>▲ from %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>▼ %1 from %2</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::HelpDialog</name>
    <message>
      <source>About Plumbline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Checks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find a check</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds what is slow or broken in Spark, Hive, MapReduce, Impala and Delta Lake workloads. It never uses the network.

Free software under the GNU General Public License, version 3 or later, with no warranty. Built with Qt %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How the time lost is estimated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Limits in this case</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What to do</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::HostPanel</name>
    <message>
      <source>An operator's hosts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hosts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Part of the query</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The whole query</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::ImportList</name>
    <message>
      <source>&amp;Environment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Environment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Environment and time zone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Environment and time zone…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For sources that write local times. Choose one from the list, or leave it empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Imports</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not set</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Opened</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Regrouping the runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove the selected imports from the case?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Removing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs are only compared within one environment, such as production or test.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Their jobs, queries and tables go with them. The files themselves are not touched.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time &amp;zone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time zone</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::IssuePanel</name>
    <message>
      <source>Further issues: %1. Open the script as a file to see them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List all statements</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More rules would run with these facts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SQL</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show in SQL</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show next of %1 places</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::IssueSheet</name>
    <message>
      <source>Line %1, column %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Syntax error</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::JobDetailPanel</name>
    <message>
      <source>%1
Double-click to see its tasks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1
Duration: %2, attempts: %3
Click to see its tasks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1, retry %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close the detail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare with baseline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Critical path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Executors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed attempts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Findings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Graph</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List its %1 queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map phase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open its query</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other stage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reduce phase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stage %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stages over time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tasks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tasks: %1 · read: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Timeline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Waiting</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::JobSummary</name>
    <message>
      <source>Attempt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Critical path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Driver only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Engine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Environment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ID</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No check fails or warns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No stage running</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other stages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reads</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the stage's tasks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shuffle read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Source</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spilled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task attempts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The figures cover only what was logged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The job failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The job was killed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log ends before the job does</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log gives no error text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Waiting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Waiting for capacity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where its %1 went</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writes</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::JobTables</name>
    <message>
      <source>Attempts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ended</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Executor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First stage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>GC time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Host</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Released</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Setting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shuffle read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shuffle write</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spilled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole job</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With the job</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::JobsPage</name>
    <message>
      <source>%1, attempt %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Engine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Engines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Environment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Health checks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ID</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No job matches the filters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shuffle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start (UTC)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This case has no jobs. Import Spark event logs, or MapReduce or Hive histories.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>User</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::MainWindow</name>
    <message>
      <source>&amp;About Plumbline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Checks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Clear the filters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Export a report…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Forward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Help</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Hide names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Import files…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;New case…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Open a case…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Paste a query profile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Present</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Recent cases</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;View</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Applying the limits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Import a &amp;folder…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open the &amp;demo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save a &amp;copy of the case…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Se&amp;ttings…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Switch between &amp;light and dark</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::MergeView</name>
    <message>
      <source>As a multi-insert</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy rewrite</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete leg</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fails if two source rows match one target row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Insert leg</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MERGE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Never reached, so it has no leg</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rewrite explains the MERGE. Do not run it in its place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Update leg</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::OpenCase</name>
    <message>
      <source>Bringing the case up to date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Default case</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Demo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Opening the case</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saving</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::Panel</name>
    <message>
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::PeriodsView</name>
    <message>
      <source>%1 (%2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare typical runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End of the first period</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End of the second period</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List its runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No series of jobs or queries to show for these periods.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a row to compare a typical run of each period.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outcome</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Series</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Series in the two periods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start of the first period</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start of the second period</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time added</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>to</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::PlanPanel</name>
    <message>
      <source>All counters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By host</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close the operator</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimated rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Peak memory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stage %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::Presenter</name>
    <message>
      <source>%1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End (Esc)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next finding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Previous finding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The arrow keys step through the findings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are no findings to step through.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::ProfileTabs</name>
    <message>
      <source>Counters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hosts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::QueriesPage</name>
    <message>
      <source>Check SQL</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Health checks, SQL issues, statuses and types</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No query matches the filters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This case has no queries. Import Impala profiles, query logs or SQL scripts.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::QueryDetail</name>
    <message>
      <source>Close the detail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy SQL</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Details</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Findings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hide or show the list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List its %1 jobs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MERGE rewrite</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No SQL issues.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open its job</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The source gives no error text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The source has no SQL for this query.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trend</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::QueryFacts</name>
    <message>
      <source>Database</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Engine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Environment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fingerprint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ID</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Peak memory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Planning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pool</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queued</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Source</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start (UTC)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>User</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>and %1 more</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::QueryLists</name>
    <message>
      <source>%1 issues</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 issue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Database</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Engine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Health</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Health checks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ID</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>N/A (syntax error)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not parsed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Peak memory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pool</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queued</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SQL issues</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start (UTC)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Statement</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Statement type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>User</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::RankedList</name>
    <message>
      <source>Show more</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::ReportExport</name>
    <message>
      <source>&amp;HTML, in one file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;PDF</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot write %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export a report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Format</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hide &amp;names and SQL literals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The &amp;selected job, query or table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The current &amp;filter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The whole &amp;case</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>report</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::RunPicker</name>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a job or query</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs or queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing matches.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only runs of the same series</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Started</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The latest %1 matches are listed.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::RunsPanel</name>
    <message>
      <source>Compare the two selected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare with baseline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fold the list, to enlarge the detail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Groups</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs (%1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pin as the baseline of their series</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries (%1)</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::RunsView</name>
    <message>
      <source>%1 (%2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 (repeats: %2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A duration is unknown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a job or query…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose another run…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare a run with its baseline, or with another</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare with…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Difference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Likely causes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List its runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Medians of the runs from %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No operators are recorded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No recorded setting differs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No recorded step of the plan differs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No stages are recorded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing that is recorded accounts for the difference.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing to compare with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Operator</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Operators</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plan (%1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>See which stage, operator, setting or input makes the difference.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Setting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings (%1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step of the plan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Swap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The durations are within 10% of each other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Total</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Totals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use the baseline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>unset</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::SearchableTable</name>
    <message>
      <source>Find in this table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No row matches.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::SettingsDialog</name>
    <message>
      <source>&amp;Strict mode</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Default: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>General</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Light</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Like the system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strict mode fails a job or query that is past either of a check's limits, however small the effect, and compares names as they are written. Expect most real work to fail it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mode and the limits are kept in the case. Changing them runs the checks again; no file is read again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Verdicts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>rows/s</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::Sidebar</name>
    <message>
      <source>%1k</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Made-up demo data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overview</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sources</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strict mode</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tables</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::Slides</name>
    <message>
      <source>About %1 lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Affected: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show evidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The worst of them</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::SourcesPage</name>
    <message>
      <source>%1
Runs: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Days covered</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every file was read, and no engine has a gap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files (%1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Has runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Imports (%1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing is missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What arrived</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What is missing, and what to ask for</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>jobs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>jobs; queries: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>tables</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::SqlView</name>
    <message>
      <source>-- The rest is too long to show. Copy SQL copies all of it.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::StartPage</name>
    <message>
      <source>Drop a bundle here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a folder…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open files…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or paste an Impala profile with %1. Nothing leaves this computer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recent cases</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spark event logs, MapReduce and Hive histories, Impala profiles, SQL files and Delta tables, as files, folders or archives.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try the demo</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::TableDetail</name>
    <message>
      <source>Back to the newest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Facts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Findings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>History</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partitions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Previous version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Schema</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time (UTC)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Usage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>or time (UTC)</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::TableTab</name>
    <message>
      <source>%1 (net)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>(not partitioned)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Advice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Already a partition column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changed rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changes by version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click a bar to list the partitions with such files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clustering columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deleted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delta log</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distinct values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distinct values of %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Double-click one to open it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Facts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files added</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files by size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files removed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Filtered column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Filtered columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Format</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From the files' statistics, which include rows hidden by deletion vectors and cut long strings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Health</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Impala plan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inserted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Job or query</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs and queries that use the table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jobs: %1. Queries: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Last checkpoint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Last version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Location</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maximum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minimum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No commit up to this version was made with delta.enableChangeDataFeed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No job or query here uses this table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No property is set.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No query here filters this table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No rows to show.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No table matches.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No tables yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nulls</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nulls only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only its name is known. Import its CREATE TABLE, a statistics file or its Delta log.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the newest versions are listed. The chart has them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only those with the most files are listed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Operation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partition candidate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partition columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partitions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partitions with files of %1: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Properties</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Property</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Protocol</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reader %1, writer %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reader features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows hidden by deletion vectors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows of versions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sort or cluster by it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Source</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Statistics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Statistics file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tables come from Delta logs, queries, Spark plans and statistics files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The change data feed is off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The newest %1. Double-click one to open it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The other files have no range for it, or only nulls.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table has no files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These versions changed no row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time (UTC)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Updated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>User</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Uses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Versions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Worth it if the column has few values and each partition would hold about 1 GB or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writer features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>to</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::TableView</name>
    <message>
      <source>CSV files (*.csv)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export as CSV</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sort by</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::TaskPlots</name>
    <message>
      <source>%1 by task</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attempts by host</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>GC time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Host</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No successful task has this figure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outcome</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shuffle read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shuffle write</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Speed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spilled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spilled records</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stopped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Succeeded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tasks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tasks: %1 · least %2 · median %3 · most %4</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wait</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::TaskView</name>
    <message>
      <source>Measure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The worst attempts</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::Terms</name>
    <message>
      <source>%1 failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 to %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 warnings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 warning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All Jobs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All Queries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Before %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed to Finish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed – Any Health Checks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed – Any Reason</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Passed All Health Checks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Since %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warnings</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::TimePanel</name>
    <message>
      <source>%1 in all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Admission</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Execution</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fetch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Operators</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Planning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Timeline</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::Timeline</name>
    <message>
      <source>Drag to zoom in; double-click to zoom out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The log has no times to show here.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::TrendChart</name>
    <message>
      <source>Baseline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Baseline: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Healthy band</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing to show</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::TrendPanel</name>
    <message>
      <source>Compare before and after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Did not succeed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List the runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pin the baseline…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pinned as the baseline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs: %1. Comparisons begin with the fourth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs: %1. Each is compared with the median of those before it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs: %1. Pinned as the baseline: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To the %1 successful runs up to this one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To the last successful run before this one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To this run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unpin</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::VerdictList</name>
    <message>
      <source>Checks passed: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Checks that lack the data: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show evidence</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::VersionChart</name>
    <message>
      <source>Checkpoint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Data may be gone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table over its versions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Version %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>max %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>unknown</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>plumbline::ui::WarehouseCharts</name>
    <message>
      <source>Failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed Queries by status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Health checks need Impala query profiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MMM d HH:mm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MMM d, yyyy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No SQL issues.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No health check warns or fails.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No query failed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No query has an outcome.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries by SQL issue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Queries over time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Running or unknown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suboptimal Queries by health check</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Succeeded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ddd MMM d</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
