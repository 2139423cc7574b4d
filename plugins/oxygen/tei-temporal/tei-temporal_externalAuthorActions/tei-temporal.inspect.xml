<?xml version="1.0" encoding="UTF-8"?>
<authorAction xmlns="http://www.oxygenxml.com/ns/author/external-action" id="tei-temporal.inspect">
  <name>Inspect folder</name>
  <description>Show the levels, dates and pitfalls of this file's folder</description>
  <operations>
    <operation id="ro.sync.ecss.extensions.commons.operations.ExecuteCommandLineOperation">
      <arguments>
        <argument name="name">tei-temporal</argument>
        <argument name="workingDirectory">${cfd}</argument>
        <argument name="cmdLine">"${teiTemporal}" inspect "${cfd}"</argument>
        <argument name="showConsole">true</argument>
        <argument name="wait">false</argument>
      </arguments>
    </operation>
  </operations>
</authorAction>
