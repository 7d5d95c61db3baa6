// povray +Ivast-shadows.pov +Ovast-shadows.png +W640 +H480 -A -D File_Gamma=1
#version 3.7;
global_settings { assumed_gamma 1 adc_bailout 0 max_trace_level 5 ambient_light rgb <0.2, 0.2, 0.2> }
background { rgb <0.08, 0.1, 0.16> }
camera { location <0.05, 0.04, 0.12> direction <-0.37139068, -0.25997347, -0.89133762>
  right <1.0196026, 0, -0.42483442> up <-0.08283426, 0.79994229, -0.19880223> }
light_source { <-857.14286, 428.57143, 285.71429> rgb <0.8, 0.8, 0.7> parallel point_at 0 }
box { <-2500, -5, -2500>, <2500, 5, 2500>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0, -5, 0> }
box { <-0.01, -0.01, -0.01>, <0.01, 0.01, 0.01>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.93969262, 0, -0.34202014, 0, 1, 0, 0.34202014, 0, 0.93969262, 0, 0.01, 0> }
box { <-0.01, -0.01, -0.01>, <0.01, 0.01, 0.01>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.64278761, 0, -0.76604444, 0, 1, 0, 0.76604444, 0, 0.64278761, 0.035, 0.01, -0.02> }
box { <-0.01, -0.01, -0.01>, <0.01, 0.01, 0.01>
  texture { pigment { rgbt <0.95, 0.8, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, -0.04, 0.01, 0.01> }
box { <-50, -100, -50>, <50, 100, 50>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, -300, 100, -900> }
