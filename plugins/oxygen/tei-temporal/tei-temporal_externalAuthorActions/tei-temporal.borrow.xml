<?xml version="1.0" encoding="UTF-8"?>
<authorAction xmlns="http://www.oxygenxml.com/ns/author/external-action" id="tei-temporal.borrow">
  <name>Date from a collection</name>
  <description>Date the edition from a known collection, and open the report</description>
  <operations>
    <operation id="ro.sync.ecss.extensions.commons.operations.ExecuteCommandLineOperation">
      <arguments>
        <argument name="name">tei-temporal</argument>
        <argument name="workingDirectory">${cfd}</argument>
        <argument name="cmdLine">"${teiTemporal}" from-file borrow "${cf}" --against "${ask('The collection', editable_combobox, ('norvegicum':'norvegicum';'edh':'edh';'koenigsfelden':'koenigsfelden';'schnitzler':'schnitzler';'darwin':'darwin'), 'norvegicum')}" --agree ${ask('If it is not on this computer', radio, ('no':'Only show its address, size and licence';'yes':'Download it'), 'no')}</argument>
        <argument name="showConsole">true</argument>
        <argument name="wait">false</argument>
      </arguments>
    </operation>
  </operations>
</authorAction>
