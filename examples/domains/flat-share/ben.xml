<utility_space>
  <objective index="0" name="root">
    <issue index="1" name="Room" type="discrete">
      <item index="1" value="Large" evaluation="1" />
      <item index="2" value="Small" evaluation="2" />
    </issue>
    <issue index="2" name="Cleaning" type="discrete">
      <item index="1" value="Weekly" evaluation="5" />
      <item index="2" value="Fortnightly" evaluation="3" />
      <item index="3" value="Monthly" evaluation="1" />
    </issue>
    <weight index="1" value="0.4" />
    <weight index="2" value="0.6" />
  </objective>
  <reservation value="0.25" />
</utility_space>
