declare <16 x double> @llvm.fma.v16f64(<16 x double>, <16 x double>, <16 x double>)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v105 = alloca i1
  %v140 = alloca i64
  %v153 = alloca i64
  %v159 = alloca [1792 x i8], align 64
  %v160 = alloca i64
  %v173 = alloca i64
  %v186 = alloca i64
  %v207 = alloca <16 x double>
  %v209 = alloca i64
  %v230 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 80
  %v5 = load double, ptr %v4
  %v6 = getelementptr i8, ptr %v3, i64 96
  %v7 = load i64, ptr %v6
  %v8 = inttoptr i64 %v7 to ptr
  %v9 = getelementptr i8, ptr %v3, i64 88
  %v10 = load i64, ptr %v9
  %v11 = add i64 %a0, 88
  %v12 = inttoptr i64 %v11 to ptr
  %v13 = getelementptr i8, ptr %v12, i64 16
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v12, i64 24
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = inttoptr i64 %v16 to ptr
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v19, i64 8
  %v24 = load i64, ptr %v23
  %v25 = getelementptr i8, ptr %v3, i64 128
  %v26 = load i64, ptr %v25
  %v27 = inttoptr i64 %v26 to ptr
  %v28 = getelementptr i8, ptr %v3, i64 120
  %v29 = load i64, ptr %v28
  %v30 = add i64 %a0, 120
  %v31 = inttoptr i64 %v30 to ptr
  %v32 = getelementptr i8, ptr %v31, i64 16
  %v33 = load i64, ptr %v32
  %v34 = getelementptr i8, ptr %v31, i64 24
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = inttoptr i64 %v35 to ptr
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v36, i64 8
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v38, i64 8
  %v43 = load i64, ptr %v42
  %v44 = getelementptr i8, ptr %v3, i64 152
  %v45 = load double, ptr %v44
  %v46 = getelementptr i8, ptr %v3, i64 168
  %v47 = load i64, ptr %v46
  %v48 = inttoptr i64 %v47 to ptr
  %v49 = getelementptr i8, ptr %v3, i64 160
  %v50 = load i64, ptr %v49
  %v51 = add i64 %a0, 160
  %v52 = inttoptr i64 %v51 to ptr
  %v53 = getelementptr i8, ptr %v52, i64 16
  %v54 = load i64, ptr %v53
  %v55 = getelementptr i8, ptr %v52, i64 24
  %v56 = load i64, ptr %v55
  %v57 = inttoptr i64 %v54 to ptr
  %v58 = load i64, ptr %v57
  %v59 = inttoptr i64 %v56 to ptr
  %v60 = load i64, ptr %v59
  %v61 = getelementptr i8, ptr %v57, i64 8
  %v62 = load i64, ptr %v61
  %v63 = getelementptr i8, ptr %v59, i64 8
  %v64 = load i64, ptr %v63
  %v65 = icmp eq i64 %v18, 14
  %v66 = and i1 true, %v65
  %v67 = icmp eq i64 %v20, 112
  %v68 = icmp slt i64 14, 2
  %v69 = or i1 %v67, %v68
  %v70 = icmp eq i64 196, 0
  %v71 = or i1 %v69, %v70
  %v72 = and i1 %v66, %v71
  %v73 = icmp eq i64 %v22, 14
  %v74 = and i1 %v72, %v73
  %v75 = icmp eq i64 %v24, 8
  %v76 = or i1 %v75, %v68
  %v77 = or i1 %v76, %v70
  %v78 = and i1 %v74, %v77
  %v79 = icmp eq i64 %v37, 14
  %v80 = and i1 %v78, %v79
  %v81 = icmp eq i64 %v39, 128
  %v82 = or i1 %v81, %v68
  %v83 = icmp eq i64 224, 0
  %v84 = or i1 %v82, %v83
  %v85 = and i1 %v80, %v84
  %v86 = icmp eq i64 %v41, 16
  %v87 = and i1 %v85, %v86
  %v88 = icmp eq i64 %v43, 8
  %v89 = icmp slt i64 16, 2
  %v90 = or i1 %v88, %v89
  %v91 = or i1 %v90, %v83
  %v92 = and i1 %v87, %v91
  %v93 = icmp eq i64 %v58, 14
  %v94 = and i1 %v92, %v93
  %v95 = icmp eq i64 %v60, 128
  %v96 = or i1 %v95, %v68
  %v97 = or i1 %v96, %v83
  %v98 = and i1 %v94, %v97
  %v99 = icmp eq i64 %v62, 16
  %v100 = and i1 %v98, %v99
  %v101 = icmp eq i64 %v64, 8
  %v102 = or i1 %v101, %v89
  %v103 = or i1 %v102, %v83
  %v104 = and i1 %v100, %v103
  store i1 %v104, ptr %v105
  %v106 = getelementptr i8, ptr %v12, i64 8
  %v107 = load i64, ptr %v106
  %v108 = add i64 %v107, 0
  %v109 = add i64 %v107, 1568
  %v110 = getelementptr i8, ptr %v52, i64 8
  %v111 = load i64, ptr %v110
  %v112 = add i64 %v111, 0
  %v113 = add i64 %v111, 1792
  %v114 = icmp sle i64 %v109, %v112
  %v115 = icmp sle i64 %v113, %v108
  %v116 = or i1 %v114, %v115
  %v117 = or i1 %v70, %v83
  %v118 = or i1 %v116, %v117
  %v119 = load i1, ptr %v105
  %v120 = and i1 %v119, %v118
  store i1 %v120, ptr %v105
  %v121 = getelementptr i8, ptr %v31, i64 8
  %v122 = load i64, ptr %v121
  %v123 = add i64 %v122, 0
  %v124 = add i64 %v122, 1792
  %v125 = load i64, ptr %v110
  %v126 = add i64 %v125, 0
  %v127 = add i64 %v125, 1792
  %v128 = icmp sle i64 %v124, %v126
  %v129 = icmp sle i64 %v127, %v123
  %v130 = or i1 %v128, %v129
  %v131 = or i1 %v83, %v83
  %v132 = or i1 %v130, %v131
  %v133 = load i1, ptr %v105
  %v134 = and i1 %v133, %v132
  store i1 %v134, ptr %v105
  %v135 = load i1, ptr %v105
  %v136 = xor i1 %v135, -1
  br i1 %v136, label %b137, label %b138, !prof !0
b137:
  ret i64 -1
b139:
  br label %b138
b138:
  store i64 0, ptr %v140
  %v149 = insertelement <1 x double> poison, double %v45, i32 0
  %v150 = shufflevector <1 x double> %v149, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b141
b141:
  %v143 = load i64, ptr %v140
  %v144 = icmp sge i64 %v143, 7
  br i1 %v144, label %b142, label %b145
b145:
  %v146 = mul i64 %v143, 256
  %v147 = getelementptr i8, ptr %v48, i64 %v146
  %v148 = load <32 x double>, ptr %v147, align 1
  %v151 = fmul <32 x double> %v148, %v150
  store <32 x double> %v151, ptr %v147, align 1
  %v152 = add nsw i64 %v143, 1
  store i64 %v152, ptr %v140
  br label %b141
b142:
  store i64 0, ptr %v153
  %v183 = insertelement <1 x double> poison, double %v5, i32 0
  %v184 = shufflevector <1 x double> %v183, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b154
b154:
  %v156 = load i64, ptr %v153
  %v157 = icmp sge i64 %v156, 1
  br i1 %v157, label %b155, label %b158
b158:
  store i64 0, ptr %v160
  %v168 = mul i64 %v156, 128
  %v169 = getelementptr i8, ptr %v48, i64 %v168
  br label %b161
b161:
  %v163 = load i64, ptr %v160
  %v164 = icmp sge i64 %v163, 14
  br i1 %v164, label %b162, label %b165
b165:
  %v166 = mul i64 %v163, 128
  %v167 = getelementptr i8, ptr %v159, i64 %v166
  %v170 = getelementptr i8, ptr %v169, i64 %v166
  %v171 = load <16 x double>, ptr %v170, align 1
  store <16 x double> %v171, ptr %v167, align 1
  %v172 = add nsw i64 %v163, 1
  store i64 %v172, ptr %v160
  br label %b161
b162:
  store i64 0, ptr %v173
  %v180 = getelementptr i8, ptr %v27, i64 %v168
  br label %b174
b174:
  %v176 = load i64, ptr %v173
  %v177 = icmp sge i64 %v176, 14
  br i1 %v177, label %b175, label %b178
b178:
  %v179 = mul i64 %v176, 128
  %v181 = getelementptr i8, ptr %v180, i64 %v179
  %v182 = load <16 x double>, ptr %v181, align 1
  %v185 = fmul <16 x double> %v184, %v182
  store i64 0, ptr %v186
  %v195 = mul i64 %v176, 112
  %v197 = getelementptr i8, ptr %v8, i64 %v195
  br label %b187
b187:
  %v189 = load i64, ptr %v186
  %v190 = icmp sge i64 %v189, %v176
  br i1 %v190, label %b188, label %b191
b191:
  %v192 = mul i64 %v189, 128
  %v193 = getelementptr i8, ptr %v159, i64 %v192
  %v194 = load <16 x double>, ptr %v193, align 1
  %v196 = mul i64 %v189, 8
  %v198 = getelementptr i8, ptr %v197, i64 %v196
  %v199 = load double, ptr %v198, align 1
  %v200 = insertelement <1 x double> poison, double %v199, i32 0
  %v201 = shufflevector <1 x double> %v200, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v202 = fmul <16 x double> %v185, %v201
  %v203 = fadd <16 x double> %v194, %v202
  store <16 x double> %v203, ptr %v193, align 1
  %v204 = add nsw i64 %v189, 1
  store i64 %v204, ptr %v186
  br label %b187
b188:
  %v205 = getelementptr i8, ptr %v159, i64 %v179
  %v206 = load <16 x double>, ptr %v205, align 1
  store <16 x double> splat (double 0x0000000000000000), ptr %v207
  %v208 = add i64 %v176, 1
  store i64 0, ptr %v209
  br label %b210
b210:
  %v212 = load i64, ptr %v209
  %v213 = icmp sge i64 %v212, %v208
  br i1 %v213, label %b211, label %b214
b214:
  %v215 = load <16 x double>, ptr %v207
  %v216 = mul i64 %v212, 8
  %v217 = getelementptr i8, ptr %v197, i64 %v216
  %v218 = load double, ptr %v217, align 1
  %v219 = mul i64 %v212, 128
  %v220 = getelementptr i8, ptr %v180, i64 %v219
  %v221 = load <16 x double>, ptr %v220, align 1
  %v222 = insertelement <1 x double> poison, double %v218, i32 0
  %v223 = shufflevector <1 x double> %v222, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v224 = call <16 x double> @llvm.fma.v16f64(<16 x double> %v223, <16 x double> %v221, <16 x double> %v215)
  store <16 x double> %v224, ptr %v207
  %v225 = add nsw i64 %v212, 1
  store i64 %v225, ptr %v209
  br label %b210
b211:
  %v226 = load <16 x double>, ptr %v207
  %v227 = fmul <16 x double> %v184, %v226
  %v228 = fadd <16 x double> %v206, %v227
  store <16 x double> %v228, ptr %v205, align 1
  %v229 = add nsw i64 %v176, 1
  store i64 %v229, ptr %v173
  br label %b174
b175:
  store i64 0, ptr %v230
  br label %b231
b231:
  %v233 = load i64, ptr %v230
  %v234 = icmp sge i64 %v233, 14
  br i1 %v234, label %b232, label %b235
b235:
  %v236 = mul i64 %v233, 128
  %v237 = getelementptr i8, ptr %v169, i64 %v236
  %v238 = getelementptr i8, ptr %v159, i64 %v236
  %v239 = load <16 x double>, ptr %v238, align 1
  store <16 x double> %v239, ptr %v237, align 1
  %v240 = add nsw i64 %v233, 1
  store i64 %v240, ptr %v230
  br label %b231
b232:
  %v241 = add nsw i64 %v156, 1
  store i64 %v241, ptr %v153
  br label %b154
b155:
  store i64 0, ptr %v0
  br label %b2
b242:
  br label %b2
b2:
  %v243 = load i64, ptr %v0
  ret i64 %v243
b244:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
