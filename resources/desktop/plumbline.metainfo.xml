<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.plumbline.Plumbline</id>
  <name>Plumbline</name>
  <summary>Find what is slow or broken in a data platform's logs</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Plumbline opens Spark event logs, Hive and MapReduce job histories, Impala query profiles, SQL, Delta Lake
      logs and Iceberg metadata, offline. It says what is slow or broken, since when, and what to change.
    </p>
  </description>
  <launchable type="desktop-id">plumbline.desktop</launchable>
  <provides>
    <binary>plumbline</binary>
    <binary>plumbline-cli</binary>
    <mediatype>application/x-plumbline-case</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
