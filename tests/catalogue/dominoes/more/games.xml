<games>
<game id="1"><tile>6-6</tile><tile>6-5</tile><score>10-5</score></game>
<game id="2"><tile>4-4</tile><tile>4-2</tile><tile>2-1</tile><tile>1-0</tile></game>
</games>
