<?xml version="1.0" encoding="UTF-8"?>
<authorAction xmlns="http://www.oxygenxml.com/ns/author/external-action" id="tei-temporal.explain">
  <name>Explain estimate</name>
  <description>Show the facts, forms and formulas behind the estimate of the saved file</description>
  <operations>
    <operation id="ro.sync.ecss.extensions.commons.operations.ExecuteCommandLineOperation">
      <arguments>
        <argument name="name">tei-temporal</argument>
        <argument name="workingDirectory">${cfd}</argument>
        <argument name="cmdLine">"${teiTemporal}" from-file explain "${cf}"</argument>
        <argument name="showConsole">true</argument>
        <argument name="wait">false</argument>
      </arguments>
    </operation>
  </operations>
</authorAction>
