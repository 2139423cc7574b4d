<?xml version="1.0" encoding="UTF-8"?>
<authorAction xmlns="http://www.oxygenxml.com/ns/author/external-action" id="tei-temporal.read">
  <name>Show what is read</name>
  <description>Open a page that shows what is read of the saved file, and what is left out</description>
  <operations>
    <operation id="ro.sync.ecss.extensions.commons.operations.ExecuteCommandLineOperation">
      <arguments>
        <argument name="name">tei-temporal</argument>
        <argument name="workingDirectory">${cfd}</argument>
        <argument name="cmdLine">"${teiTemporal}" from-file read "${cf}"</argument>
        <argument name="showConsole">true</argument>
        <argument name="wait">false</argument>
      </arguments>
    </operation>
  </operations>
</authorAction>
