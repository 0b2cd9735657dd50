<negotiation_template>
  <utility_space>
    <objective index="0" name="root">
      <issue index="1" name="Room" type="discrete">
        <item index="1" value="Large" />
        <item index="2" value="Small" />
      </issue>
      <issue index="2" name="Cleaning" type="discrete">
        <item index="1" value="Weekly" />
        <item index="2" value="Fortnightly" />
        <item index="3" value="Monthly" />
      </issue>
    </objective>
  </utility_space>
</negotiation_template>
