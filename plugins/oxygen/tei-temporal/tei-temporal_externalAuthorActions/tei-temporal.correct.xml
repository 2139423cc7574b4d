<?xml version="1.0" encoding="UTF-8"?>
<authorAction xmlns="http://www.oxygenxml.com/ns/author/external-action" id="tei-temporal.correct">
  <name>Correct year</name>
  <description>Show the year that the text states against the date, or write it into the saved file</description>
  <operations>
    <operation id="ro.sync.ecss.extensions.commons.operations.ExecuteCommandLineOperation">
      <arguments>
        <argument name="name">tei-temporal</argument>
        <argument name="workingDirectory">${cfd}</argument>
        <argument name="cmdLine">"${teiTemporal}" from-file correct "${cf}" --agree ${ask('The year that the text states', radio, ('no':'Only show it, with its passage';'yes':'Write it into the file'), 'no')}</argument>
        <argument name="showConsole">true</argument>
        <argument name="wait">false</argument>
      </arguments>
    </operation>
  </operations>
</authorAction>
