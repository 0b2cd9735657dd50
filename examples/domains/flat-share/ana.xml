<utility_space>
  <objective index="0" name="root">
    <issue index="1" name="Room" type="discrete">
      <item index="1" value="Large" evaluation="10" />
      <item index="2" value="Small" evaluation="2" />
    </issue>
    <issue index="2" name="Cleaning" type="discrete">
      <item index="1" value="Weekly" evaluation="1" />
      <item index="2" value="Fortnightly" evaluation="2" />
      <item index="3" value="Monthly" evaluation="4" />
    </issue>
    <weight index="1" value="3" />
    <weight index="2" value="1" />
  </objective>
  <reservation value="0.3" />
  <discount_factor value="0.9" />
</utility_space>
