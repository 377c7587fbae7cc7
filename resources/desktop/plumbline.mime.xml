<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-plumbline-case">
    <comment>Plumbline case</comment>
    <comment xml:lang="de">Plumbline-Fall</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.plumbline"/>
  </mime-type>
</mime-info>
