<!-- What a new game begins with. -->
<rules>
  <!-- The ready-made six. The first three stand in front. -->
  <party gold="120">
    <member name="Maren" class="blade" portrait="red-hair"/>
    <member name="Torvald" class="sentinel" portrait="nasal-helm"/>
    <member name="Sael" class="cutpurse" portrait="green-hood"/>
    <member name="Ilse" class="priest" portrait="white-veil"/>
    <member name="Oswin" class="wizard" portrait="greybeard"/>
    <member name="Neriah" class="evoker" portrait="gold-hoops"/>
    <pack item="salve" count="3"/>
    <pack item="bitterroot" count="1"/>
    <pack item="hartshorn" count="1"/>
  </party>

  <!-- The faces on offer at the guild. Each shows the picture of its name in textures/portraits. -->
  <portrait name="red-hair"/>
  <portrait name="nasal-helm"/>
  <portrait name="green-hood"/>
  <portrait name="white-veil"/>
  <portrait name="greybeard"/>
  <portrait name="gold-hoops"/>
  <portrait name="eyepatch"/>
  <portrait name="wolf-pelt"/>
  <portrait name="feather-cap"/>
  <portrait name="antlers"/>
  <portrait name="mail-coif"/>
  <portrait name="tonsure"/>
  <portrait name="crone"/>
  <portrait name="topknot"/>
  <portrait name="freckles"/>
  <portrait name="wide-hat"/>
  <portrait name="braids"/>
  <portrait name="blindfold"/>
</rules>
